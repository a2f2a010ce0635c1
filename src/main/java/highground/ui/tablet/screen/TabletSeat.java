package highground.ui.tablet.screen;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.seats.EncounterEditor;
import highground.seats.Intent;
import highground.seats.Seat;
import highground.seats.SeatController;
import highground.seats.SeatListener;
import highground.seats.Seats;
import highground.ui.tablet.parts.Settings;
import highground.view.Viewer;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** The tablet's place at the open table, as the GM or in table mode. */
final class TabletSeat implements EncounterEditor, Consumer<Intent> {
    private static final String TABLE_MODE = "tableMode";

    private final Settings settings;
    private Seat seat;
    private @Nullable Sitting sitting;

    private record Sitting(Seats seats, SeatListener front, SeatController own) {}

    TabletSeat(Settings settings) {
        this.settings = settings;
        seat = settings.all().flag(TABLE_MODE, false) || settings.isOn(Settings.MIRRORED)
                ? Seat.tableMode()
                : Seat.gm();
    }

    void sitAt(Seats seats, SeatListener tablet) {
        Sitting before = sitting;
        sitting = new Sitting(seats, tablet, seats.sit(seat, tablet));
        if (before != null) {
            own().carryOnFrom(before.own);
            before.seats.leave(before.own);
        }
    }

    static void onUiThread(Runnable work) {
        if (Platform.isFxApplicationThread()) {
            work.run();
        } else {
            Platform.runLater(work);
        }
    }

    void switchTo(Viewer viewer) {
        seat = viewer == Viewer.GM ? Seat.gm() : Seat.tableMode();
        settings.set(TABLE_MODE, viewer == Viewer.PLAYERS);
        Sitting before = Objects.requireNonNull(sitting);
        sitAt(before.seats, before.front);
    }

    Viewer viewer() {
        return seat.viewer();
    }

    SeatController own() {
        return Objects.requireNonNull(sitting).own;
    }

    /** The tablet is redrawn on the table's own thread, so what it shows is never out of date. */
    @Override
    public void accept(Intent intent) {
        own().showHints(settings.isOn(Settings.HINTS));
        own().send(intent, own().revision());
    }

    @Override
    public Encounter encounter() {
        return own().encounter();
    }

    @Override
    public boolean send(Command command) {
        return own().send(command);
    }

    @Override
    public int floor() {
        return own().floor();
    }

    @Override
    public void showFloor(int floor) {
        own().showFloor(floor);
    }
}
