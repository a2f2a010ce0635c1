package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import highground.TextMap;
import highground.board.Landmark;
import highground.board.Mark;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.PinCondition;
import highground.combat.figure.Condition;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.seats.Intent;
import highground.session.Guest;
import highground.session.Notices;
import highground.session.Session;
import highground.session.SessionCommand;
import highground.storage.UnusableFile;
import highground.view.Viewer;
import highground.view.map.Brush;
import highground.view.panels.SecretView;
import highground.view.tv.TvSetup;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every kind of message, from every seat, at every kind of moment. Only those named here may change anything. */
@Tag("browser")
class EverySeatTest {
    private static final Set<String> GMS = Set.of(
            "Undo",
            "Hide",
            "Remove",
            "Unpin",
            "Pin",
            "SetFog",
            "Sweep",
            "ForgetExplored",
            "Reveal",
            "Admit",
            "Unseat",
            "Lock",
            "RenewCode",
            "ShowCode",
            "DrawCurtain",
            "ShowHandout",
            "InviteGm",
            "AimTv",
            "FrameTv",
            "Add",
            "Open",
            "Heed",
            "RestParty");

    @TempDir
    Path folder;

    enum Moment {
        EXPLORING(Set.of("Drop", "Carry", "Turn", "Draw", "WipeMarks", "TapDoor"), Set.of("Draw", "WipeMarks")),
        ANAS_TURN(Set.of("Drop", "Carry", "Turn", "Take", "Draw", "WipeMarks", "TapDoor"), Set.of("Draw", "WipeMarks")),
        A_FOES_TURN(Set.of("Draw", "WipeMarks"), Set.of("Draw", "WipeMarks")),
        ANAS_DIE(Set.of("TapDie", "LetAppRoll"), Set.of()),
        THE_GMS_QUESTION(Set.of("Draw", "WipeMarks", "TapDoor"), Set.of("Draw", "WipeMarks")),
        CURTAIN(Set.of(), Set.of());

        @SuppressWarnings("ImmutableEnumChecker")
        final List<Set<String>> allowed;

        Moment(Set<String> ana, Set<String> bo) {
            allowed = List.of(ana, bo, Set.of(), Set.of());
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyWhatIsAllowedChangesAnything(Moment moment) throws UnusableFile {
        Encounter hall = TextMap.of("........", ".A.....B", ".g......", "........")
                .wall(Wall.Kind.DOOR, 1, 1, 1, 2)
                .sheet("g", "goon", true)
                .sheet("g", "combat", 9)
                .encounter(new Cinematic());
        try (Room room = new Room(
                folder,
                hall.withMarks(Stream.of("A", "B")
                                .map(by -> new Mark(
                                        Mark.Shape.LINE,
                                        List.of(new Point(4, 3), new Point(6, 3)),
                                        0,
                                        false,
                                        List.of(by)))
                                .toList())
                        .withLandmarks(List.of(new Landmark("Trap", new Cell(5, 0), true, ""))))) {
            Phone gm = room.gm();
            List<Phone> others = List.of(
                    room.player("A"),
                    room.player("B"),
                    room.tv(),
                    new Phone(room).join("PLAYER", room.invitation().code()));
            Action end = Action.of(Action.END_TURN, "A");
            reach(moment, room, gm);
            for (int seat = 0; seat < others.size(); seat++) {
                assertEquals(
                        new TreeSet<>(moment.allowed.get(seat)),
                        effective(room, others.get(seat), end),
                        "seat " + seat);
            }
            Set<String> byGm = effective(room, gm, end);
            assertTrue(
                    byGm.containsAll(moment.allowed.getFirst())
                            && byGm.stream().filter(GMS::contains).count() > 6,
                    byGm::toString);
        }
    }

    private static void reach(Moment moment, Room room, Phone gm) {
        room.gives(new PinCondition("A", new Condition("Dazed", 0, 0)));
        room.gives(new SetFogMode(Fog.Mode.SIGHT));
        if (moment != Moment.EXPLORING) {
            room.gives(new Act(Action.of(Action.START, "")
                    .with("first", moment == Moment.A_FOES_TURN || moment == Moment.ANAS_DIE ? "g" : "A")));
        }
        switch (moment) {
            case ANAS_DIE -> {
                gm.taps(new Cell(1, 1));
                gm.does(new Intent.Answer(0, false));
                assertTrue(room.truth().awaited().isPresent());
            }
            case THE_GMS_QUESTION ->
                room.gives(play -> play.encounter().rules().fell(play, play.figure("g"), Meters.of(3)));
            case CURTAIN -> gm.does(new SessionCommand.DrawCurtain(true));
            case EXPLORING, ANAS_TURN, A_FOES_TURN -> {}
        }
    }

    /** The kinds of message by which this device changes the table or the session. A step of the table is undone at once. */
    private static Set<String> effective(Room room, Phone phone, Action end) {
        Set<String> kinds = new TreeSet<>();
        phone.look();
        boolean gm = phone.at("role").getAsString().equals("GM");
        for (int i = 0; i < messages("A", "").size(); i++) {
            phone.does(new Intent.PutAway());
            phone.does(new Intent.PutHandAway());
            // A device can name only what it has been shown, and so must guess at the rest.
            JsonElement next = phone.at("play.controls.dock.next.action");
            Object body = messages(
                            phone.at("play").isJsonNull() ? "A" : phone.idOf("A"),
                            next.isJsonNull()
                                            || !room.truth()
                                                    .rules()
                                                    .order(room.truth())
                                                    .isTurnOf(end.who())
                                    ? Wire.json(end).toString()
                                    : next.toString())
                    .get(i);
            String kind = body instanceof String ? "Take" : body.getClass().getSimpleName();
            List<Object> before = state(room);
            int revision = room.revision();
            String said = phone.does(body);
            assertFalse(said.contains("went wrong") || said.contains("cannot be understood"), kind + ": " + said);
            if (!state(room).equals(before)) {
                kinds.add(kind);
            }
            if (room.revision() != revision && !(gm && body instanceof SessionCommand)) {
                room.ask(() -> kind.equals("Undo")
                        ? room.session.open().table().redo(Viewer.GM)
                        : kind.equals("Redo") && !gm
                                ? ""
                                : room.session.open().table().undo(Viewer.GM));
            }
        }
        return kinds;
    }

    private static List<Object> state(Room room) {
        Session session = room.session;
        return room.ask(() -> List.of(
                session.open().table().truth(),
                session.campaign(),
                session.presentation().settings(),
                session.presentation().shownHandout(),
                session.presentation().isInviting(),
                session.guests().isLocked(),
                room.invitation(),
                session.guests().all().stream().filter(Guest::admitted).toList()));
    }

    @Test
    void noKindIsLeftOut() {
        Set<String> tried = messages("A", "").stream()
                .map(body -> body instanceof String ? "Take" : body.getClass().getSimpleName())
                .collect(Collectors.toCollection(TreeSet::new));
        // Asking for a hero gives up one's own seat, which is tested with joining.
        tried.add("Ask");
        assertEquals(new TreeSet<>(Message.KINDS.keySet()), tried);
    }

    private static List<Object> messages(String ana, String endTurn) {
        Cell free = new Cell(2, 0);
        Point at = free.center();
        Segment door = Segment.of(1, 1, 1, 2);
        List<String> her = List.of(ana);
        return List.of(
                new Intent.OpenDice(),
                new SessionCommand.PasteFoes("Rat"),
                new Intent.Grab(ana),
                new Intent.DragOver(ana, List.of(), free),
                new Intent.Rest(ana),
                new Intent.LetGo(ana),
                new Intent.Drop(ana, List.of(), free),
                new Intent.ShowFloor(7),
                new Intent.Turn(ana, Facing.NE),
                new Intent.TapToken(ana),
                new Intent.HoldToken(ana),
                new Intent.TapGround(free),
                new Intent.HoldGround(at),
                new Intent.TapDoor(door, at),
                new Intent.HoldDoor(door, at),
                new Intent.Pick(9),
                new Intent.TapLandmark(new Cell(5, 0), at),
                new Intent.AimOver(free),
                new Intent.AimAt(free),
                new Intent.Draw(Mark.Shape.LINE, List.of(at, at.plus(2, 0)), true),
                new Intent.WipeMarks(),
                new Intent.Cancel(),
                new Intent.Inspect(her),
                new Intent.ListActions(),
                new Intent.ListTargets(),
                new Intent.Attack(),
                new Intent.Suggest(),
                new Intent.PlaySuggestion(),
                new Intent.PutAway(),
                "{\"kind\":\"Take\",\"action\":" + endTurn + "}",
                new Intent.Choose(Values.of("modifier", 9)),
                new Intent.AskGm(),
                new Intent.Answer(0, false),
                new Intent.TapDie(10),
                new Intent.LetAppRoll(),
                new Intent.MoveTogether(false),
                new Intent.Undo(),
                new Intent.Redo(),
                new Intent.Lift(her),
                new Intent.LiftAlike(),
                new Intent.PutHandAway(),
                new Intent.Hide(her, true),
                new Intent.Remove(her),
                new Intent.Unpin(ana, "Dazed"),
                new Intent.Take(Action.on(Action.PIN, her)),
                new Intent.Take(Action.on(Action.HARM, her)),
                new Intent.SetFog(Fog.Mode.NONE),
                new Intent.Sweep(Brush.LARGE, List.of(at), false),
                new Intent.ForgetExplored(),
                new Intent.Reveal(new SecretView("Trap", "", "", 0, new Point(5.5, 0.5))),
                new Touch.Tap(at, 40),
                new Touch.Hold(at, 40),
                new Touch.Carry(ana, List.of(), at, true),
                new Touch.Aim(at, true),
                new Touch.Write(ana, "text"),
                new SessionCommand.Admit(5, "Choosing a hero"),
                new SessionCommand.Unseat(3),
                new SessionCommand.Lock(true),
                new SessionCommand.RenewCode(),
                new SessionCommand.ShowCode(true),
                new SessionCommand.ShowHandout(0, "", false),
                new SessionCommand.InviteGm(),
                new Intent.HearRequest(),
                new Intent.DeclineRequest(),
                new SessionCommand.AimTv(TvSetup.Aim.FOLLOW),
                new SessionCommand.FrameTv(new TvSetup.Frame(at, 4, 4)),
                new SessionCommand.Add("Ready foes Goon", at, 1, false),
                new SessionCommand.Heed(Notices.Kind.HANDOUT, "Take it down"),
                new SessionCommand.RestParty(),
                new SessionCommand.DrawCurtain(true),
                new SessionCommand.Open("crypt.json", false));
    }
}
