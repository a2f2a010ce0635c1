package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Palette;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.map.nodes.PortraitRow;
import highground.ui.touch.Bound;
import highground.ui.touch.KeptNodes;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.StripView;
import highground.view.map.FloorView;
import highground.view.tv.PartyView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;

/** What lies over the edges of the TV's map: the order, the floors, the party and the last result. */
public final class Hud extends Bound<Hud.State> {
    /** How far it reaches in from the top and the bottom, at full size. */
    static final double DEPTH = 90;

    private static final double FOLDED = 74;

    private final PictureStore pictures;
    private final Scale size = new Scale();
    private final KeptNodes<Chip> chips;
    private final KeptNodes<PartyView.Hero> heroCards;
    private final KeptNodes<FloorPlate> floorPlates;

    @FXML
    private BorderPane root;

    @FXML
    private HBox entries;

    @FXML
    private VBox floors;

    @FXML
    private HBox party;

    @FXML
    private Label result;

    record State(
            boolean fighting,
            String title,
            String caption,
            String result,
            String detail,
            List<PartyView.Hero> heroes) {}

    private record Chip(StripView.Entry entry, boolean named) {}

    private record FloorPlate(FloorView.Entry entry, boolean shown) {}

    Hud(PictureStore pictures) {
        this.pictures = pictures;
        load();
        root.getTransforms().add(size);
        chips = new KeptNodes<>(entries.getChildren(), chip -> entry(chip.entry, chip.named));
        heroCards = new KeptNodes<>(party.getChildren(), this::hero);
        floorPlates = new KeptNodes<>(floors.getChildren(), plate -> floor(plate.entry, plate.shown));
    }

    void show(ScreenView view, boolean withParty, double width, double height, double scale) {
        size.setX(scale);
        size.setY(scale);
        root.resize(width / scale, height / scale);
        StripView strip = view.strip();
        FloorView floor = view.map().floors();
        String words = view.result().map(LogLine::text).orElse("");
        bind(new State(
                !strip.entries().isEmpty(),
                strip.title(),
                strip.caption(),
                words,
                view.result().map(LogLine::detail).orElse(""),
                withParty ? view.party().heroes() : List.of()));
        result.pseudoClassStateChanged(PseudoClass.getPseudoClass("long"), words.length() > 90);
        result.setStyle(view.result()
                .map(line ->
                        "-fx-text-fill: #" + Palette.of(line.tone()).toString().substring(2))
                .orElse(""));
        showOrder(strip.entries(), width / scale - 300);
        heroCards.show(view().heroes());
        floorPlates.show(floor.entries().stream()
                .map(entry -> new FloorPlate(entry, entry.floor() == floor.shown()))
                .toList());
    }

    /** When it is too long, names give way first, and then those far from their turn. */
    private void showOrder(List<StripView.Entry> all, double room) {
        int acting =
                Math.max(0, all.stream().map(StripView.Entry::status).toList().indexOf(StripView.Status.ACTING));
        int fitting = (int) Math.max(1, (room - 300) / FOLDED);
        List<StripView.Entry> inTurn = new ArrayList<>(all);
        Collections.rotate(inTurn, -acting);
        Set<StripView.Entry> named = new HashSet<>();
        double left = room - FOLDED * Math.min(fitting, all.size());
        for (StripView.Entry entry : inTurn) {
            left -= 26
                    + Math.min(
                            280,
                            Math.max(
                                    17 * entry.name().length(),
                                    11 * entry.note().length()));
            if (left >= 0 || named.isEmpty()) {
                named.add(entry);
            }
        }
        chips.show((all.size() > fitting ? inTurn.subList(0, fitting) : all)
                .stream().map(entry -> new Chip(entry, named.contains(entry))).toList());
        bind("more", all.size() > fitting ? "+" + (all.size() - fitting) : "");
    }

    private Node entry(StripView.Entry entry, boolean named) {
        HBox chip = new HBox(Plates.styled(new PortraitNode(pictures, entry.portrait(), 56), "face"));
        String note = entry.hidden() ? "hidden" + (entry.note().isEmpty() ? "" : " · " + entry.note()) : entry.note();
        if (named) {
            VBox words = new VBox(-4, Plates.label(entry.name(), "name"));
            words.getChildren().addAll(note.isEmpty() ? List.of() : List.of(Plates.label(note, "note")));
            words.setAlignment(Pos.CENTER_LEFT);
            words.setMaxWidth(280);
            chip.getChildren().add(words);
        }
        return Plates.styled(
                chip,
                "entry",
                named ? "named" : "folded",
                entry.status().name().toLowerCase(Locale.ROOT),
                entry.status() == StripView.Status.ACTING || entry.status() == StripView.Status.WAITING
                        ? "fresh"
                        : "spent");
    }

    private Node hero(PartyView.Hero hero) {
        HBox states = Plates.styled(new HBox(10), "states");
        hero.badges().stream()
                .limit(2)
                .forEach(badge -> states.getChildren().add(Plates.label(badge.text(), badge.good() ? "good" : "bad")));
        hero.reserves().stream()
                .limit(2 - states.getChildren().size())
                .forEach(reserve -> states.getChildren().add(Plates.label(reserve, "reserve")));
        Label name = Plates.label(hero.name());
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        Label health = Plates.label(hero.health());
        health.setMinWidth(Region.USE_PREF_SIZE);
        VBox words = new VBox(new HBox(8, name, health), Plates.lifeBar(hero.life()), states);
        words.setAlignment(Pos.CENTER_LEFT);
        words.setMinWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        return Plates.styled(
                new HBox(new PortraitNode(pictures, hero.portrait(), 58), words),
                "hero",
                hero.acting() ? "acting" : "waiting");
    }

    private Node floor(FloorView.Entry entry, boolean shown) {
        Label label = Plates.label(entry.name(), "plate", shown ? "acting" : "note");
        label.setGraphic(entry.who().isEmpty() ? null : new PortraitRow(pictures, entry.who(), 34));
        label.setContentDisplay(ContentDisplay.BOTTOM);
        return label;
    }
}
