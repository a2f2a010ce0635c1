package highground.combat.edits;

import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.geometry.Meters;
import highground.geometry.Unit;

/** How the editor's paint changes each cell. */
public sealed interface TileChange {
    Tile on(Tile tile);

    /** For the log and the Undo button. */
    String caption(Unit unit);

    /** New ground also fills a pit and cuts through rock, and water is rough going. */
    record Ground(Material material) implements TileChange {
        @Override
        public Tile on(Tile tile) {
            Tile laid = tile.withMaterial(material);
            if (tile.prop() != Prop.NONE || tile.terrain() == Terrain.LOW_OBSTACLE) {
                return laid;
            }
            boolean rough = material == Material.WATER
                    || (tile.terrain() == Terrain.ROUGH && tile.material() != Material.WATER);
            return laid.withTerrain(rough ? Terrain.ROUGH : Terrain.OPEN);
        }

        @Override
        public String caption(Unit unit) {
            return material == Material.NONE ? "Uncovered the picture" : "Painted " + MapWords.of(material);
        }
    }

    /** Takes the place of a prop that has another terrain. */
    record Going(Terrain terrain) implements TileChange {
        @Override
        public Tile on(Tile tile) {
            if (terrain == Terrain.AIR) {
                return Tile.AIR;
            }
            return tile.terrain() == terrain ? tile : tile.withProp(Prop.NONE).withTerrain(terrain);
        }

        @Override
        public String caption(Unit unit) {
            return "Painted " + MapWords.of(terrain);
        }
    }

    record Thing(Prop prop) implements TileChange {
        @Override
        public Tile on(Tile tile) {
            return tile.withProp(prop);
        }

        @Override
        public String caption(Unit unit) {
            return "Placed " + MapWords.withArticle(prop);
        }
    }

    /** Raises the ground by so many half meters, or lowers it. */
    record Lift(int levels) implements TileChange {
        @Override
        public Tile on(Tile tile) {
            return tile.withGround(tile.ground() + levels);
        }

        @Override
        public String caption(Unit unit) {
            return (levels < 0 ? "Lowered" : "Raised") + " the ground by "
                    + unit.show(Meters.of(Math.abs(levels) / 2.0));
        }
    }

    /** Makes the ground flat at so many half meters, which does away with stairs. */
    record Level(int ground) implements TileChange {
        @Override
        public Tile on(Tile tile) {
            boolean slope = tile.prop() == Prop.STAIRS || tile.prop() == Prop.RAMP;
            return (slope ? tile.withProp(Prop.NONE) : tile).withGround(ground);
        }

        @Override
        public String caption(Unit unit) {
            return "Leveled the ground at " + unit.show(Meters.of(ground / 2.0));
        }
    }
}
