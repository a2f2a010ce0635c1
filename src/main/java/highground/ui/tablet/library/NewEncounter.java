package highground.ui.tablet.library;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.combat.Encounter;
import highground.combat.edits.MapWords;
import highground.combat.game.Ruleset;
import highground.combat.game.Rulesets;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import java.util.List;
import java.util.function.Consumer;

/** The form for a blank map. Every answer has a default, so one tap is enough. */
public final class NewEncounter {
    private static final Field.Words NAME = new Field.Words("name", "Name", "New encounter");
    private static final Field.Choice GROUND = new Field.Choice(
            "ground",
            "Ground",
            Option.of(
                    List.of(
                            Material.GRASS,
                            Material.DIRT,
                            Material.STONE,
                            Material.SAND,
                            Material.COBBLES,
                            Material.SNOW),
                    Material::name,
                    MapWords::label),
            Material.GRASS.name());
    private static final Field.Count COLUMNS = new Field.Count("columns", "Cells across", 4, Board.MAX_SIDE, 30);
    private static final Field.Count ROWS = new Field.Count("rows", "Cells down", 4, Board.MAX_SIDE, 17);

    private NewEncounter() {}

    public static Panel form(Panels panels, Rulesets games, Ruleset usual, Consumer<Encounter> begin) {
        Field.Choice game = game(games, usual);
        return new FormPanel(panels, "New encounter", _ -> List.of(NAME, game, GROUND, COLUMNS, ROWS), Values.NONE)
                .finishing("Create", values -> {
                    Board board =
                            Board.blank(COLUMNS.read(values), ROWS.read(values), Material.valueOf(GROUND.read(values)));
                    begin.accept(Encounter.on(NAME.read(values), games.named(game.read(values)), Layout.of(board)));
                    return true;
                });
    }

    /** The form that plays the open map under other rules, as a new encounter: sheets do not carry over. */
    public static Panel sameMap(Panels panels, Rulesets games, Encounter old, Consumer<Encounter> begin) {
        Field.Choice game = game(games, old.rules());
        Field.Words name = new Field.Words(NAME.key(), NAME.label(), old.name());
        return new FormPanel(panels, "This map, without figures", _ -> List.of(name, game), Values.NONE)
                .finishing("Create", values -> {
                    begin.accept(Encounter.on(name.read(values), games.named(game.read(values)), old.layout())
                            .withFloors(old.floors())
                            .withLandmarks(old.landmarks()));
                    return true;
                });
    }

    private static Field.Choice game(Rulesets games, Ruleset usual) {
        return new Field.Choice("rules", "Game", Option.of(games.all(), Ruleset::id, Ruleset::name), usual.id());
    }
}
