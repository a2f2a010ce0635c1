package highground.rules.cinematic;

import highground.board.Landmark;
import highground.board.Terrain;
import highground.combat.ActionKind;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.Play;
import highground.combat.Position;
import highground.combat.Profile;
import highground.combat.Side;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The actions that use a Skill: any test (C10), first aid (C33) and looking for landmarks (C1). */
final class Skills {
    static final String TEST = "test";
    static final String FIRST_AID = "first-aid";
    static final String SEARCH = "search";

    /** On a test: it recalls obscure knowledge. */
    static final String RECALL = "recall";

    /** On a test: the GM asks for it, so it is no action and need not wait for the figure's turn. */
    static final String ASKED = "asked";

    private static final String LANDMARK = "landmark";

    static final ActionKind TESTING = ActionKind.of(TEST, Skills::test)
            .withCard(Skills::testCard)
            .byPlayers(RECALL, "attribute", "skill")
            .onTurn((encounter, figure) -> {
                String price = Budget.priceOfRoll(encounter, Fighter.of(encounter, figure));
                Action test = Action.of(TEST, figure.id());
                return List.of(
                        new Offer(test, "Use a Skill", "mdi2d-dice-d10", price, Offer.Placement.MORE),
                        new Offer(
                                test.with(RECALL, true),
                                "Recall knowledge",
                                "mdi2b-brain",
                                price,
                                Offer.Placement.MORE));
            })
            .withSheet((encounter, figure) -> new Offer(
                            Action.of(TEST, figure.id()).with(ASKED, true),
                            "Ask for a roll",
                            "mdi2d-dice-d10",
                            "",
                            Offer.Placement.GM)
                    .when(!Fighter.of(encounter, figure).out()));

    static final ActionKind AIDING = offered(
            ActionKind.of(FIRST_AID, Skills::firstAid).withCard(Skills::aidCard).byPlayers(Action.TARGET),
            FIRST_AID,
            "First aid",
            "mdi2m-medical-bag");

    static final ActionKind SEARCHING = offered(
            ActionKind.of(SEARCH, Skills::search).withCard(Skills::searchCard).byPlayers(),
            SEARCH,
            "Size up the scene",
            "mdi2e-eye");

    private Skills() {}

    private static Attribute attribute(Values values) {
        Attribute usual = values.flag(RECALL, false) ? Attribute.INTELLIGENCE : Attribute.DEXTERITY;
        return Attribute.named(values.text("attribute", usual.key));
    }

    private static Check testCheck(Encounter encounter, Action action) {
        Values values = action.values();
        Fighter fighter = Fighter.of(encounter, action.who());
        Base base = fighter.base(attribute(values), Skill.named(values.text("skill", "")));
        return Budget.roll(encounter, fighter, "roll", base, values.flag(ASKED, false) ? 0 : 1)
                .adjusted(values);
    }

    static Card testCard(Encounter encounter, Action action) {
        Values values = action.values();
        Check check = testCheck(encounter, action);
        boolean asked = values.flag(ASKED, false);
        return check.card(
                action,
                asked
                        ? "A roll for " + check.who().name()
                        : values.flag(RECALL, false) ? "Recall knowledge" : "Use a Skill",
                List.of(
                        Attribute.choice(attribute(values)),
                        Skill.choice(check.who().sheet().skills(), Skill.NONE)),
                List.of(Names.line(
                        asked ? "No action" : "1 action",
                        "succeeds on " + check.who().house().get(Setting.SUCCESS))),
                1);
    }

    static void test(Play play, Action action) {
        Check check = testCheck(play.encounter(), action);
        Fighter fighter = check.who();
        if (action.values().flag(ASKED, false)) {
            Refusal.unless(!fighter.out(), fighter.whyOut());
        } else {
            Budget.spend(play, fighter.id(), 1, true);
        }
        Roll roll = check.roll(play);
        Skill skill = Skill.named(action.values().text("skill", ""));
        String subject = skill.equals(Skill.NONE) ? attribute(action.values()).label : skill.label();
        String outcome = action.values().flag(RECALL, false)
                ? (roll.succeeds() ? " remembers" : " cannot remember")
                : (roll.succeeds() ? " succeeds at " : " fails at ") + subject;
        play.report(roll.report());
        play.tell(roll.explainLevels(Event.of(Event.Kind.ROLL, fighter.name() + outcome, fighter.figure()))
                .withFlash(roll.succeeds() ? "Success" : "Fails"));
    }

    /** Those within reach who are hurt but alive, the medic included: allies first, and the worst off first. */
    private static List<Fighter> patients(Encounter encounter, Fighter medic) {
        return encounter.figures().stream()
                .filter(figure -> figure.id().equals(medic.id())
                        || new Position(encounter.arena(), medic.figure(), figure)
                                .outOfReach(1)
                                .isEmpty())
                .map(figure -> Fighter.of(encounter, figure))
                .filter(patient -> patient.health() != Health.UNHURT && !patient.is(Status.DEAD))
                .filter(patient -> !patient.figure().hidden()
                        || !medic.inParty()
                        || patient.id().equals(medic.id()))
                .sorted(Comparator.comparing(
                                (Fighter patient) -> patient.figure().opposes(medic.figure()))
                        .thenComparing(Fighter::health, Comparator.reverseOrder()))
                .toList();
    }

    private static Fighter patient(Encounter encounter, Fighter medic, Action action) {
        List<Fighter> patients = patients(encounter, medic);
        String id = action.values().text(Action.TARGET, "");
        return patients.stream()
                .filter(patient -> id.isEmpty() || patient.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        id.isEmpty()
                                ? "Nobody within " + medic.name() + "’s reach is hurt."
                                : "First aid is for someone within reach who is hurt, but alive."));
    }

    private static Check aidCheck(Encounter encounter, Fighter medic, Action action) {
        return Budget.roll(encounter, medic, "first aid", medic.base(Attribute.INTELLIGENCE, Skill.DOCTOR), 1)
                .adjusted(action.values());
    }

    static Card aidCard(Encounter encounter, Action action) {
        Fighter medic = Fighter.of(encounter, action.who());
        String patient = patient(encounter, medic, action).id();
        List<Option> options = patients(encounter, medic).stream()
                .map(each -> new Option(each.id(), each.name(), each.health().words, ""))
                .toList();
        return aidCheck(encounter, medic, action)
                .card(
                        action.with(Action.TARGET, patient),
                        "First aid",
                        List.of(new Field.Choice(Action.TARGET, "For", options, patient)),
                        List.of("Heals " + medic.house().get(Setting.FIRST_AID) + " per success level"),
                        1);
    }

    static void firstAid(Play play, Action action) {
        Fighter medic = Fighter.of(play, action.who());
        Check check = aidCheck(play.encounter(), medic, action);
        Fighter patient = patient(play.encounter(), medic, action);
        Budget.spend(play, medic.id(), 1, true);
        Roll roll = check.roll(play);
        play.report(roll.report());
        String whom = patient.id().equals(medic.id()) ? "their own wounds" : patient.name();
        if (roll.succeeds()) {
            Event event =
                    Event.of(Event.Kind.HEAL, medic.name() + " patches up " + whom, medic.figure(), patient.figure());
            Harm.heal(play, patient, roll.levels() * medic.house().get(Setting.FIRST_AID), roll.explainLevels(event));
        } else {
            Event event = Event.of(
                    Event.Kind.ROLL, medic.name() + " fails to patch up " + whom, medic.figure(), patient.figure());
            play.tell(roll.explain(event).withFlash("Fails"));
        }
    }

    private static Check searchCheck(Encounter encounter, Action action) {
        Fighter fighter = Fighter.of(encounter, action.who());
        Skill best = Stream.of(Skill.NOTICE, Skill.COMBAT, Skill.BOW_FU)
                .max(Comparator.comparingInt(skill -> fighter.sheet().level(skill)))
                .orElseThrow();
        return Budget.roll(encounter, fighter, "search", fighter.base(Attribute.PERCEPTION, best), 1)
                .adjusted(action.values());
    }

    private static List<Landmark> hidden(Encounter encounter) {
        return encounter.landmarks().stream()
                .filter(landmark -> landmark.hidden() && !landmark.name().isBlank())
                .toList();
    }

    static boolean couldFindLandmark(Encounter encounter, Figure figure) {
        return hidden(encounter).stream().anyMatch(landmark -> inSight(encounter, figure, landmark.at()));
    }

    private static Field.Choice sought(Encounter encounter) {
        Stream<Option> named =
                hidden(encounter).stream().map(Landmark::name).distinct().map(name -> new Option(name, name));
        return new Field.Choice(
                LANDMARK,
                "A success finds",
                Stream.concat(Stream.of(new Option("", "The nearest in sight")), named)
                        .toList(),
                "");
    }

    static Card searchCard(Encounter encounter, Action action) {
        // Folded, since the players may be looking on.
        List<Field> fields = hidden(encounter).isEmpty()
                ? List.of()
                : List.of(new Field.Section("GM: what there is to find", List.of(sought(encounter)), true));
        List<String> facts = List.of("A success finds a hidden landmark, if there is one in sight.");
        return searchCheck(encounter, action).card(action, "Size up the scene", fields, facts, 1);
    }

    static void search(Play play, Action action) {
        Encounter encounter = play.encounter();
        Check check = searchCheck(encounter, action);
        Figure figure = check.who().figure();
        String name = sought(encounter).read(action.values());
        Budget.spend(play, figure.id(), 1, true);
        Roll roll = check.roll(play);
        Optional<Landmark> found = hidden(encounter).stream()
                .filter(landmark -> roll.succeeds()
                        && (name.isEmpty()
                                ? inSight(encounter, figure, landmark.at())
                                : landmark.name().equals(name)))
                .min(Comparator.comparingDouble(landmark ->
                        figure.block().center().distanceTo(landmark.at().center())));
        found.ifPresent(landmark -> play.set(play.encounter()
                .withLandmarks(encounter.landmarks().stream()
                        .map(each -> each.equals(landmark) ? each.withHidden(false) : each)
                        .toList())));
        play.report(roll.report());
        String text = figure.name()
                + found.map(landmark -> " spots " + landmark.name()).orElse(" spots nothing new");
        play.tell(roll.explain(Event.of(Event.Kind.ROLL, text, figure)).withFlash(found.isPresent() ? "Found" : ""));
    }

    /** A landmark may itself be solid, so a line that is cut only at its own cell still reaches it. */
    private static boolean inSight(Encounter encounter, Figure figure, Cell cell) {
        Figure there = Figure.of("", Profile.of("", Side.NEUTRAL, Values.NONE), cell);
        return encounter.board().contains(cell)
                && new Position(encounter.arena(), figure, there)
                        .sightCut()
                        .filter(cut -> encounter.board().tile(cell).terrain() != Terrain.SOLID
                                || cut.distanceTo(cell.center()) > 0.75)
                        .isEmpty();
    }

    /** Under More on the figure's turn, and with its sheet outside a fight. */
    private static ActionKind offered(ActionKind kind, String id, String label, String icon) {
        return kind.onTurn((encounter, figure) -> List.of(new Offer(
                        Action.of(id, figure.id()),
                        label,
                        icon,
                        Budget.priceOfRoll(encounter, Fighter.of(encounter, figure)),
                        Offer.Placement.MORE)))
                .withSheet((encounter, figure) -> new Offer(
                                Action.of(id, figure.id()), label, icon, "", Offer.Placement.GM)
                        .when(Budget.isFree(encounter, figure)));
    }
}
