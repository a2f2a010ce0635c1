package highground.ui.tablet.screen;

import highground.board.Backdrop;
import highground.importers.picture.SetPicture;
import highground.scenario.AnyFile;
import highground.session.OpenEncounter;
import highground.session.Session;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import java.nio.file.Path;

/** Asks for the original of a map's picture that is missing or damaged. Opening it is what mends the store. */
record PictureRepair(Session session, TabletSeat seat, Panels panels, AnyFile files, Runnable redraw) {
    void ask() {
        panels.chooseFile(new FileRequest(FileRequest.Kind.LOST_PICTURE, this::takeFrom));
    }

    private void takeFrom(Path file) {
        OpenEncounter.Loaded loaded = session.open().loaded();
        OffThread.run(
                () -> files.open(file).encounter().board().backdrop(),
                found -> {
                    if (loaded.equals(session.open().loaded())) {
                        found.ifPresentOrElse(this::use, () -> panels.say(file.getFileName() + " has no picture."));
                        redraw.run();
                        session.notices().checkPictures(loaded);
                    }
                },
                panels::say);
    }

    private void use(Backdrop found) {
        Backdrop old = seat.encounter().floors().pictures().stream()
                .filter(placed -> placed.picture().equals(found.picture()))
                .findFirst()
                .or(() -> seat.onShownFloor().encounter().board().backdrop())
                .orElse(found);
        if (old.picture().equals(found.picture())) {
            panels.say("The picture is mended.");
        } else if (seat.onShownFloor()
                .send(new SetPicture(new Backdrop(
                        found.picture(),
                        found.pixelWidth(),
                        found.pixelHeight(),
                        old.corner(),
                        old.columns(),
                        old.rows())))) {
            panels.say("That is not the very same picture, but it now lies in its place. Undo takes it off.");
        }
    }
}
