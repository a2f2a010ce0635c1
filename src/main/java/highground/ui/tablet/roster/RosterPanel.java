package highground.ui.tablet.roster;

import highground.combat.Figure;
import highground.combat.Profile;
import highground.combat.Ruleset;
import highground.combat.Side;
import highground.forms.Values;
import highground.pictures.PictureStore;
import highground.seats.Preparation;
import highground.storage.Roster;
import highground.table.Views;
import highground.ui.map.PortraitNode;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.sheet.Sheets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The figures that outlive an encounter. A tap on one goes on to placing it. */
public final class RosterPanel implements Panel {
    private final Preparation preparation;
    private final Panels panels;
    private final MapTools mapTools;
    private final PictureStore pictures;
    private final Roster roster;
    private final Sheets sheets;
    private final Ruleset rules;
    private Optional<Profile> deleted = Optional.empty();

    @FXML
    private VBox rows;

    @FXML
    private HBox footer;

    public RosterPanel(
            Preparation preparation, Panels panels, MapTools mapTools, PictureStore pictures, Roster roster) {
        this.preparation = preparation;
        this.panels = panels;
        this.mapTools = mapTools;
        this.pictures = pictures;
        this.roster = roster;
        sheets = new Sheets(preparation, panels, pictures);
        rules = preparation.encounter().rules();
        Layouts.load(this);
    }

    public static void keep(Preparation preparation, Panels panels, Roster roster, Profile profile) {
        roster.keep(preparation.encounter().rules(), profile);
        panels.say(profile.name() + " is kept in the roster, for every "
                + preparation.encounter().rules().name() + " encounter.");
    }

    @Override
    public void refresh() {
        List<Profile> ready = Roster.ready(rules);
        List<Profile> readyParty = ready.stream()
                .filter(profile -> profile.side().equals(Side.PARTY))
                .toList();
        List<Profile> own = roster.party(rules);
        List<Profile> party = own.isEmpty() ? readyParty : own;
        rows.getChildren().clear();
        deleted.ifPresent(profile -> rows.getChildren()
                .add(Parts.row("Bring back " + profile.name(), "Deleted from the roster", "mdi2u-undo", () -> {
                    roster.keep(rules, profile);
                    deleted = Optional.empty();
                    refresh();
                })));
        rows.getChildren()
                .add(Parts.row(
                        own.isEmpty() ? "A ready party" : "The whole party",
                        party.stream().map(Profile::name).collect(Collectors.joining(", ")),
                        "mdi2a-account-group",
                        () -> placeParty(party)));
        list("Your bestiary", roster.bestiary(rules), true);
        list("Your party", own, true);
        list(
                "Ready foes",
                ready.stream().filter(profile -> !readyParty.contains(profile)).toList(),
                false);
        list("Ready heroes", readyParty, false);
    }

    private void place(List<Profile> profiles) {
        PlaceBar.show(preparation, panels, mapTools, profiles);
    }

    private void placeParty(List<Profile> party) {
        Set<String> present =
                preparation.encounter().figures().stream().map(Figure::name).collect(Collectors.toSet());
        List<Profile> absent = party.stream()
                .filter(profile -> !present.contains(profile.name()))
                .toList();
        if (absent.isEmpty()) {
            panels.say("They are all on the map already.");
        } else {
            place(absent);
            List<String> skipped =
                    party.stream().map(Profile::name).filter(present::contains).toList();
            if (!skipped.isEmpty()) {
                panels.say("Left out, since the map has a figure of that name: " + String.join(", ", skipped) + ".");
            }
        }
    }

    private void list(String heading, List<Profile> profiles, boolean own) {
        if (!profiles.isEmpty()) {
            rows.getChildren().add(Parts.line(heading, "dim"));
        }
        for (Profile profile : profiles) {
            Button pick = Parts.button(profile.name(), "", () -> place(List.of(profile)), "row");
            pick.setGraphic(new PortraitNode(pictures, Views.portrait(profile), 36));
            pick.setGraphicTextGap(12);
            HBox row = new HBox(
                    6,
                    Parts.wide(pick),
                    Parts.iconButton("Edit " + profile.name(), "mdi2p-pencil-outline", () -> edit(profile, own)));
            if (own) {
                row.getChildren().add(Parts.iconButton("Delete " + profile.name(), "mdi2d-delete-outline", () -> {
                    roster.remove(rules, profile.name());
                    deleted = Optional.of(profile);
                    refresh();
                }));
            }
            row.setAlignment(Pos.CENTER_LEFT);
            rows.getChildren().add(row);
        }
    }

    /** A changed ready figure becomes one of the user's own. */
    private void edit(Profile before, boolean own) {
        panels.openPanel(sheets.editing(before.name(), before, after -> {
            if (own) {
                roster.remove(rules, before.name());
            }
            keep(preparation, panels, roster, after.withName(freeName(after.name())));
            return true;
        }));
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
                : Roster.ready(rules).stream()
                        .filter(profile -> profile.side().equals(side))
                        .findFirst()
                        .map(Profile::sheet)
                        .orElse(Values.NONE);
        panels.openPanel(sheets.creating(
                "New " + name.toLowerCase(Locale.ROOT),
                Profile.of(freeName(name), side, sheet),
                "Keep and place",
                made -> {
                    Profile profile = made.withName(freeName(made.name()));
                    roster.keep(rules, profile);
                    place(List.of(profile));
                    return true;
                },
                made -> keep(preparation, panels, roster, made.withName(freeName(made.name())))));
    }

    /** The roster keeps one figure for each name, and a new one must not replace an old one unasked. */
    private String freeName(String wanted) {
        Set<String> taken = Stream.concat(roster.party(rules).stream(), roster.bestiary(rules).stream())
                .map(Profile::name)
                .collect(Collectors.toSet());
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = wanted + " (" + number + ")";
        }
        return name;
    }

    @Override
    public String title() {
        return "Add figures";
    }

    @Override
    public Node node() {
        return rows;
    }

    @Override
    public Optional<Node> footer() {
        return Optional.of(footer);
    }
}
