package highground.ui.tablet.library;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.combat.Encounter;
import highground.combat.game.Ruleset;
import highground.combat.game.Rulesets;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The form for a blank map. Every answer has a default, so one tap is enough. */
public final class NewEncounter {
    private static final Field.Words NAME = new Field.Words("name", "Name", "New encounter");
    private static final Field.Choice GROUND = new Field.Choice(
            "ground",
            "Ground",
            Stream.of(Material.GRASS, Material.DIRT, Material.STONE, Material.SAND, Material.COBBLES, Material.SNOW)
                    .map(material -> new Option(
                            material.name(),
                            material.name().charAt(0)
                                    + material.name().substring(1).toLowerCase(Locale.ROOT)))
                    .toList(),
            Material.GRASS.name());
    private static final Field.Count COLUMNS = new Field.Count("columns", "Cells across", 4, Board.MAX_SIDE, 30);
    private static final Field.Count ROWS = new Field.Count("rows", "Cells down", 4, Board.MAX_SIDE, 17);

    private NewEncounter() {}

    public static Panel form(Panels panels, Rulesets games, Ruleset usual, Consumer<Encounter> begin) {
        Field.Choice game = game(games, usual);
        return new FormPanel(panels, "New encounter", _ -> List.of(NAME, game, GROUND, COLUMNS, ROWS), Values.NONE)
                .finishing("Create", values -> {
                    Board board = Board.blank(
                            values.number(COLUMNS.key(), COLUMNS.usual()),
                            values.number(ROWS.key(), ROWS.usual()),
                            Material.valueOf(values.text(GROUND.key(), GROUND.usual())));
                    String name = values.text(NAME.key(), "").strip();
                    begin.accept(Encounter.on(
                            name.isEmpty() ? NAME.usual() : name,
                            games.named(values.text(game.key(), game.usual())),
                            Layout.of(board)));
                    return true;
                });
    }

    /** The form that plays the open map under other rules, as a new encounter: sheets do not carry over. */
    public static Panel sameMap(Panels panels, Rulesets games, Encounter old, Consumer<Encounter> begin) {
        Field.Choice game = game(games, old.rules());
        return new FormPanel(
                        panels,
                        "This map, without figures",
                        _ -> List.of(NAME, game),
                        Values.of(NAME.key(), old.name()))
                .finishing("Create", values -> {
                    String name = values.text(NAME.key(), "").strip();
                    begin.accept(Encounter.on(
                                    name.isEmpty() ? old.name() : name,
                                    games.named(values.text(game.key(), game.usual())),
                                    old.layout())
                            .withFloors(old.floors())
                            .withLandmarks(old.landmarks()));
                    return true;
                });
    }

    private static Field.Choice game(Rulesets games, Ruleset usual) {
        return new Field.Choice(
                "rules",
                "Game",
                games.all().stream()
                        .map(rules -> new Option(rules.id(), rules.name()))
                        .toList(),
                usual.id());
    }
}
