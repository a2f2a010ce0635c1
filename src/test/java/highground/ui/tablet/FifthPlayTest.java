package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.PlaceFigures;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.rules.fifth.Fifth;
import highground.rules.fifth.StatBlocksTest;
import highground.rules.fifth.sheet.Sheet;
import highground.rules.kit.HitPoints;
import highground.storage.library.ReadyMaps;
import highground.table.Fights;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.junit.jupiter.api.Test;

/** It must be quicker than a mat and a notepad. */
class FifthPlayTest extends TabletRig {
    private void open() throws Exception {
        Encounter terrace = new ReadyMaps(Games.all()).read("terrace.json", new Fifth());
        launch(Fights.play(
                terrace,
                new PlaceFigures("goon-1", new Cell(12, 12)),
                new PlaceFigures("goon-2", new Cell(13, 12)),
                new PlaceFigures("goon-3", new Cell(13, 13)),
                new Act(Action.of(Action.START, "")
                        .with("initiative", Values.of("ana", 40).with("ilvar", 39)))));
    }

    private void taps(String... buttons) {
        Stream.of(buttons).forEach(this::tap);
    }

    @Test
    void aMoveAndAnAttackWithRealDiceTakeThreeGesturesAndAnAreaSpellFour() throws Exception {
        open();
        drag(at("ana"), at("goon-1"));
        taps("Die shows 15", "Die shows 2");
        assertEquals(List.of(3, 5), List.of(gestures, HitPoints.left(now().figure("goon-1"))));
        tap("End turn");

        gestures = 0;
        tap("Burst of flame");
        tap(at(new Cell(14, 13)));
        assertShows("to fail the save");
        tap("Roll");
        assertTrue(
                gestures <= 4 && Stream.of("goon-2", "goon-3").allMatch(id -> HitPoints.left(now().figure(id)) < 10));
    }

    @Test
    void aPastedMonsterIsOnTheMapInThreeGestures() throws Exception {
        open();
        run(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, StatBlocksTest.OLD)));
        taps("Add figures", "Paste a stat block");
        assertShows("2d6+4 piercing + 1d6 fire");
        assertShows("Its legendary actions are left to you.");
        tap(at(new Cell(4, 9)));
        Figure drake = now().figures().getLast();
        assertEquals(
                List.of(3, "Cinder Drake", true, 18.0),
                List.of(
                        gestures,
                        drake.name(),
                        drake.traits().flies(),
                        drake.traits().darkSight().value()));
        taps("Menu", "How hard is this?");
        assertShows("Cinder Drake: Smoldering, legendary actions");
    }

    @Test
    void aMonsterWhoseTextIsGoneIsNoLongerPlaced() throws Exception {
        open();
        run(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, StatBlocksTest.OLD)));
        taps("Add figures", "Paste a stat block");
        assertShows("Tap the map to place");
        run(() -> ((TextArea) tablet.panel().orElseThrow().node().lookup(".text-area")).setText("A shopping list"));
        until(() -> tablet.panel().orElseThrow().node().getScene().getRoot().lookupAll(".label").stream()
                .noneMatch(label -> label instanceof Label words && "Tap the map to place".equals(words.getText())));
        int figures = now().figures().size();
        tap(at(new Cell(4, 9)));
        assertEquals(figures, now().figures().size());
    }

    /** Letters are not counted, as with names. */
    @Test
    void aHeroFromNothingTakesFifteenGesturesInTheLibrary() throws Exception {
        open();
        taps("Menu", "Library");
        gestures = 0;
        taps(
                "New hero",
                "Armor class",
                "Key 16",
                "Hit points",
                "Key 2",
                "Key 4",
                "Initiative",
                "Key 2",
                "Add an attack",
                "To hit",
                "Key +5");
        run(() -> shown().filter(
                        node -> node instanceof TextField && nameOf(node).startsWith("Damage"))
                .forEach(field -> ((TextField) field).setText("1d8+3 slashing")));
        tap("Keep");
        assertTrue(gestures + 2 <= 15);
        Sheet sheet = new Sheet(ask(
                () -> tablet.session().campaign().party().getLast().profile().sheet()));
        assertEquals(
                List.of(16, 5, "1d8+3 slashing"),
                List.of(
                        sheet.armorClass(),
                        sheet.weapons().getFirst().bonus(),
                        sheet.weapons().getFirst().damage()));
    }
}
