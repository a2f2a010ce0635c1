package highground.ui.tablet.roster;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.campaign.OpenCampaign;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.forms.Phrases;
import highground.forms.Values;
import highground.lists.Lists;
import highground.pictures.PictureStore;
import highground.storage.library.ReadyFigures;
import highground.table.views.Views;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Row;
import highground.ui.tablet.sheet.Sheets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The campaign's party and bestiary, and the ready figures. A tap on one goes on to placing it. */
public final class RosterPanel extends FxmlPanel<Record> {
    private static final int MOST_LISTED = 30;

    private final OpenCampaign open;
    private final Panels panels;
    private final MapTools mapTools;
    private final PictureStore pictures;
    private final Sheets sheets;
    private final Ruleset rules;
    private Optional<Deleted> deleted = Optional.empty();

    @FXML
    private Row paste;

    @FXML
    private TextField search;

    @FXML
    private VBox rows;

    private record Deleted(String name, UnaryOperator<Campaign> bringBack) {}

    public RosterPanel(OpenCampaign open, Panels panels, MapTools mapTools, PictureStore pictures) {
        super("Add figures");
        this.open = open;
        this.panels = panels;
        this.mapTools = mapTools;
        this.pictures = pictures;
        sheets = new Sheets(open.armed()::encounter, panels, pictures);
        rules = open.campaign().rules();
        load();
        Layouts.show(paste, rules.statBlocks().isPresent());
        Layouts.show(search, open.campaign().bestiary().size() > MOST_LISTED / 3);
        search.textProperty().subscribe((_, _) -> refresh());
    }

    /** Keeps a figure that is on the map. */
    public static void keep(OpenCampaign open, Panels panels, Figure figure) {
        open.keep(figure);
        tellKept(
                panels,
                figure.group().isEmpty() ? figure.profile() : figure.profile().withName(figure.group()),
                figure.group().isEmpty());
    }

    private static void tellKept(Panels panels, Profile profile, boolean single) {
        panels.say(profile.name()
                + (single && profile.side().equals(Side.PARTY)
                        ? " is one of the party, and goes where it goes."
                        : " is in the bestiary, for every encounter of this campaign."));
    }

    @Override
    public void refresh() {
        Campaign campaign = open.campaign();
        List<Profile> readyHeroes = ReadyFigures.heroes(rules);
        rows.getChildren().clear();
        String sought = search.getText().strip().toLowerCase(Locale.ROOT);
        List<Profile> found = campaign.bestiary().stream()
                .filter(foe -> foe.name().toLowerCase(Locale.ROOT).contains(sought)
                        || campaign.challenge(foe).equals(sought))
                .toList();
        String heading =
                found.size() > MOST_LISTED ? "Your bestiary: " + MOST_LISTED + " of " + found.size() : "Your bestiary";
        if (!sought.isEmpty()) {
            list(heading, found.stream().limit(MOST_LISTED).map(this::ownFoe));
            return;
        }
        deleted.ifPresent(gone -> rows.getChildren()
                .add(Parts.row("Bring back " + gone.name(), "Deleted from the campaign", "mdi2u-undo", () -> {
                    open.change(gone.bringBack());
                    deleted = Optional.empty();
                    refresh();
                })));
        rows.getChildren()
                .add(
                        campaign.party().isEmpty()
                                ? Parts.row(
                                        "A ready party",
                                        names(readyHeroes.stream().map(Profile::name)),
                                        "mdi2a-account-group",
                                        () -> placeReadyParty(readyHeroes))
                                : Parts.row(
                                        "The whole party",
                                        names(campaign.living().stream().map(Hero::name)),
                                        "mdi2a-account-group",
                                        () -> PartyPlacer.bring(open, panels, mapTools)));
        list(heading, found.stream().limit(MOST_LISTED).map(this::ownFoe));
        list("Your party", campaign.party().stream().map(this::hero));
        list(
                "Ready foes",
                ReadyFigures.of(rules).stream()
                        .filter(profile -> !readyHeroes.contains(profile))
                        .map(this::ready));
        list("Ready heroes", readyHeroes.stream().map(this::ready));
    }

    private static String names(Stream<String> names) {
        return names.collect(Collectors.joining(", "));
    }

    private void list(String heading, Stream<Node> figures) {
        List<Node> listed = figures.toList();
        if (!listed.isEmpty()) {
            rows.getChildren().add(Parts.line(heading, "dim"));
            rows.getChildren().addAll(listed);
        }
    }

    private Node hero(Hero hero) {
        HBox row = row(hero.profile(), () -> place(hero), after -> open.edit(hero.id(), after));
        return deletable(
                row, new Deleted(hero.name(), campaign -> campaign.with(hero)), campaign -> campaign.without(hero));
    }

    private Node ownFoe(Profile foe) {
        HBox row = row(foe, () -> place(List.of(foe)), after -> {
            open.change(campaign -> campaign.without(foe));
            keep(after);
            return true;
        });
        return deletable(
                row, new Deleted(foe.name(), campaign -> campaign.with(foe)), campaign -> campaign.without(foe));
    }

    /** A changed ready figure becomes one of the campaign's own. */
    private Node ready(Profile profile) {
        return row(profile, () -> place(List.of(profile)), after -> {
            keep(after);
            return true;
        });
    }

    private HBox row(Profile profile, Runnable place, Predicate<Profile> edited) {
        Button pick = Parts.button(Phrases.line(profile.name(), open.campaign().challenge(profile)), "", place, "row");
        pick.setGraphic(new PortraitNode(pictures, Views.portrait(profile), 36));
        pick.setGraphicTextGap(12);
        return Parts.across(
                6,
                Parts.wide(pick),
                Parts.iconButton(
                        "Edit " + profile.name(),
                        "mdi2p-pencil-outline",
                        () -> panels.openPanel(sheets.editing(profile.name(), profile, edited))));
    }

    private Node deletable(HBox row, Deleted gone, UnaryOperator<Campaign> delete) {
        row.getChildren().add(Parts.iconButton("Delete " + gone.name(), "mdi2d-delete-outline", () -> {
            open.change(delete);
            deleted = Optional.of(gone);
            refresh();
        }));
        return row;
    }

    private void place(List<Profile> profiles) {
        PlaceBar.show(open.armed(), panels, mapTools, profiles);
    }

    private void place(Hero hero) {
        PlaceBar.show(
                panels,
                mapTools,
                hero.name(),
                at -> open.campaign()
                        .hero(hero.id())
                        .filter(now -> open.bring(now, at))
                        .isPresent());
    }

    private void placeReadyParty(List<Profile> party) {
        Set<String> present =
                open.armed().encounter().figures().stream().map(Figure::name).collect(Collectors.toSet());
        List<Profile> absent = Lists.without(party, profile -> present.contains(profile.name()));
        if (absent.isEmpty()) {
            panels.say("They are all on the map already.");
        } else {
            place(absent);
        }
    }

    /** Gives the way to place what was kept. */
    private Runnable keepQuietly(Profile made) {
        Profile profile = made.withName(open.campaign().freeName(made.name()));
        if (profile.side().equals(Side.PARTY)) {
            Hero hero = open.recruit(profile);
            return () -> place(hero);
        }
        open.keep(profile);
        return () -> place(List.of(profile));
    }

    private void keep(Profile made) {
        tellKept(panels, made.withName(open.campaign().freeName(made.name())), true);
        keepQuietly(made);
    }

    @FXML
    void paste() {
        new StatBlockPanel(
                        open,
                        panels,
                        mapTools,
                        rules.statBlocks().orElseThrow(),
                        () -> panels.openPanel(new RosterPanel(open, panels, mapTools, pictures)))
                .show();
    }

    @FXML
    void newHero() {
        create("Hero", Side.PARTY);
    }

    @FXML
    void newFoe() {
        create("Foe", Side.FOES);
    }

    private void create(String name, Side side) {
        Values sheet = side.equals(Side.PARTY)
                ? Values.NONE
                : ReadyFigures.of(rules).stream()
                        .filter(profile -> profile.side().equals(side))
                        .findFirst()
                        .map(Profile::sheet)
                        .orElse(Values.NONE);
        panels.openPanel(sheets.creating(
                "New " + name.toLowerCase(Locale.ROOT),
                Profile.of(open.campaign().freeName(name), side, sheet),
                "Keep and place",
                made -> {
                    keepQuietly(made).run();
                    return true;
                },
                this::keep));
    }
}
