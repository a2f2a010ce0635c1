package highground.rules.cinematic.roll;

import highground.board.Landmark;
import highground.board.Terrain;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.combat.space.AreaEffect;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.lists.Lists;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Harm;
import highground.rules.cinematic.Health;
import highground.rules.cinematic.Setting;
import highground.rules.cinematic.Status;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Skill;
import highground.rules.cinematic.turn.ActionBudget;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Two actions that use a Skill: first aid (C33) and looking for landmarks (C1). */
public final class SkillActions {

    static final String FIRST_AID = "first-aid";
    public static final String SEARCH = "search";

    private static final String LANDMARK = "landmark";

    public static final ActionKind AIDING = offered(
                    ActionKind.of(FIRST_AID, SkillActions::firstAid), "First aid", "mdi2m-medical-bag")
            .withCard(SkillActions::aidCard)
            .byPlayers(Action.TARGET);
    public static final ActionKind SEARCHING = offered(
                    ActionKind.of(SEARCH, SkillActions::search), "Size up the scene", "mdi2e-eye")
            .withCard(SkillActions::searchCard)
            .byPlayers();

    private SkillActions() {}

    /** Those within reach who are hurt but alive, the medic included: allies first, and the worst off first. */
    private static List<Fighter> patients(Encounter encounter, Fighter medic) {
        return encounter.figures().stream()
                .filter(figure -> figure.id().equals(medic.id())
                        || encounter
                                .position(medic.figure(), figure)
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
        String id = action.target();
        return patients.stream()
                .filter(patient -> id.isEmpty() || patient.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        id.isEmpty()
                                ? "Nobody within " + medic.name() + "’s reach is hurt."
                                : "First aid is for someone within reach who is hurt, but alive."));
    }

    private static Check aidCheck(Encounter encounter, Fighter medic, Action action) {
        return ActionBudget.roll(encounter, medic, "first aid", medic.base(Attribute.INTELLIGENCE, Skill.DOCTOR), 1)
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
        ActionBudget.spend(play, medic.id(), 1, true);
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
        return ActionBudget.roll(encounter, fighter, "search", fighter.base(Attribute.PERCEPTION, best), 1)
                .adjusted(action.values());
    }

    private static List<Landmark> hidden(Encounter encounter) {
        return encounter.landmarks().stream()
                .filter(landmark -> landmark.hidden() && !landmark.name().isBlank())
                .toList();
    }

    public static boolean couldFindLandmark(Encounter encounter, Figure figure) {
        return hidden(encounter).stream().anyMatch(landmark -> inSight(encounter, figure, landmark.at()));
    }

    private static Field.Choice sought(Encounter encounter) {
        List<Option> named = Option.named(
                hidden(encounter).stream().map(Landmark::name).distinct().toList());
        return new Field.Choice(
                LANDMARK, "A success finds", Lists.concat(List.of(new Option("", "The nearest in sight")), named), "");
    }

    public static Card searchCard(Encounter encounter, Action action) {
        // Folded, since the players may be looking on.
        List<Field> fields = hidden(encounter).isEmpty()
                ? List.of()
                : List.of(Field.Section.folded("GM: what there is to find", sought(encounter)));
        List<String> facts = List.of("A success finds a hidden landmark, if there is one in sight.");
        return searchCheck(encounter, action).card(action, "Size up the scene", fields, facts, 1);
    }

    public static void search(Play play, Action action) {
        Encounter encounter = play.encounter();
        Check check = searchCheck(encounter, action);
        Figure figure = check.who().figure();
        String name = sought(encounter).read(action.values());
        ActionBudget.spend(play, figure.id(), 1, true);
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
        Figure there = AreaEffect.someoneAt(cell);
        return encounter.floors().contains(cell)
                && encounter
                        .position(figure, there)
                        .sightCut()
                        .filter(cut -> encounter.floors().tile(cell).terrain() != Terrain.SOLID
                                || cut.distanceTo(cell.center()) > 0.75)
                        .isEmpty();
    }

    /** Under More on the figure's turn, and with its sheet outside a fight. */
    private static ActionKind offered(ActionKind kind, String label, String icon) {
        return kind.onTurn((encounter, figure) -> List.of(
                        Offer.more(label, icon, ActionBudget.priceOfRoll(encounter, Fighter.of(encounter, figure)))))
                .withSheet(
                        (encounter, figure) -> Offer.gm(label, icon, "").when(ActionBudget.isFree(encounter, figure)));
    }
}
