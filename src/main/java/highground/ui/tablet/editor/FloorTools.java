package highground.ui.tablet.editor;

import highground.board.Floors;
import highground.board.Link;
import highground.combat.Command;
import highground.combat.edits.AddLink;
import highground.combat.edits.CoverRoom;
import highground.combat.edits.DrawBridge;
import highground.combat.edits.RemoveLinks;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.seats.EncounterEditor;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The tool for what lies between floors: a floor over a room, a bridge, stairs and ladders. */
final class FloorTools {
    private enum Job {
        COVER,
        BRIDGE,
        STAIRS,
        LADDER,
        REMOVE
    }

    private final EncounterEditor whole;
    private final Panels panels;
    private final MapTools mapTools;

    /** The first end of stairs or a ladder, while the other is awaited. */
    private Optional<Cell> firstEnd = Optional.empty();

    FloorTools(EncounterEditor whole, Panels panels, MapTools mapTools) {
        this.whole = whole;
        this.panels = panels;
        this.mapTools = mapTools;
    }

    Tool tool() {
        ToolButtons<Job> job = new ToolButtons<>(Job.COVER)
                .add(Job.COVER, "Over room", "mdi2h-home-roof")
                .add(Job.BRIDGE, "Bridge", "mdi2b-bridge")
                .add(Job.STAIRS, "Staircase", "mdi2s-stairs-up")
                .add(Job.LADDER, "Ladder", "mdi2l-ladder")
                .add(Job.REMOVE, "Remove", "mdi2e-eraser");
        job.follow(_ -> forget());
        Node list = ToolButtons.action(
                "All floors",
                "mdi2l-layers-triple-outline",
                () -> panels.openPanel(new FloorsPanel(whole, panels, mapTools)));
        return new Tool(
                "Floors",
                "mdi2l-layers-outline",
                "Tap a room to lay a floor over it. Drag a bridge from bank to bank. Tap both ends of stairs or a ladder.",
                List.of(job.buttons(), List.of(list)),
                (stroke, _) -> draft(job.get(), stroke));
    }

    void forget() {
        if (firstEnd.isPresent()) {
            firstEnd = Optional.empty();
            mapTools.map().sketch(CellSet.NONE, List.of());
        }
    }

    private StrokePreview draft(Job job, Stroke stroke) {
        Floors floors = whole.encounter().floors();
        Cell from = floors.seenFrom(whole.floor(), stroke.from().cell());
        Cell to = floors.seenFrom(whole.floor(), stroke.to().cell());
        CellSet touched = CellSet.of(Stream.concat(firstEnd.stream(), Stream.of(to))
                .filter(floors::contains)
                .toList());
        return switch (job) {
            case COVER -> {
                CoverRoom cover = new CoverRoom(to);
                yield new StrokePreview(touched, List.of(), (_, _) -> build(cover, () -> cover.floor(floors)));
            }
            case BRIDGE -> {
                DrawBridge bridge = new DrawBridge(from, to);
                Block deck = Refusal.of(() -> bridge.deck(floors)).isEmpty()
                        ? bridge.deck(floors)
                        : Block.spanning(from, to).within(floors.block());
                yield new StrokePreview(
                        CellSet.of(deck), List.of(), (_, _) -> build(bridge, () -> bridge.floor(floors)));
            }
            case STAIRS -> new StrokePreview(touched, List.of(), (_, _) -> end(to, Link.Kind.STAIRS));
            case LADDER -> new StrokePreview(touched, List.of(), (_, _) -> end(to, Link.Kind.LADDER));
            case REMOVE -> StrokePreview.of(touched, new RemoveLinks(to));
        };
    }

    private void build(Command command, IntSupplier floor) {
        if (whole.send(command)) {
            whole.showFloor(floor.getAsInt());
        }
    }

    /** After the first end, the likeliest other floor comes up by itself: one with ground at that place. */
    private void end(Cell cell, Link.Kind kind) {
        Floors floors = whole.encounter().floors();
        if (firstEnd.isPresent()) {
            if (firstEnd.get().equals(cell) || whole.send(new AddLink(new Link(firstEnd.get(), cell, kind)))) {
                firstEnd = Optional.empty();
            }
        } else if (!floors.contains(cell) || !floors.tile(cell).terrain().passable()) {
            panels.say("Both ends need ground to stand on.");
        } else {
            firstEnd = Optional.of(cell);
            Block near = Block.square(cell, 1).grown(2).within(floors.block());
            Stream.concat(
                            floors.above(whole.floor()).stream().limit(1),
                            floors.below(whole.floor()).stream().limit(1))
                    .filter(floor -> floor != cell.floor()
                            && near.cells().stream()
                                    .anyMatch(column -> floors.tile(column.on(floor))
                                            .terrain()
                                            .passable()))
                    .findFirst()
                    .ifPresent(whole::showFloor);
            panels.say("Now tap the other end, on this floor or any other.");
        }
        mapTools.map().sketch(CellSet.of(firstEnd.stream().toList()), List.of());
    }
}
