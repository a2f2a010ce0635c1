package highground.session;

import highground.geometry.Point;
import highground.view.tv.TvSetup;
import java.util.List;

/** A command about the session, such as admitting a guest, and not about the game. All but {@link Ask} are the GM's. */
public sealed interface SessionCommand {
    /** A player asks to play these heroes; with none, to choose again. */
    record Ask(List<String> figures) implements SessionCommand {}

    /** The name is what the GM read, so that nobody can ask for another hero at the last moment. */
    record Admit(int guest, String name) implements SessionCommand {}

    record Unseat(int guest) implements SessionCommand {}

    record Lock(boolean on) implements SessionCommand {}

    record RenewCode() implements SessionCommand {}

    /** Makes a code with which the GM can move to another device, unless there is one. */
    record InviteGm() implements SessionCommand {}

    record ShowCode(boolean on) implements SessionCommand {}

    record DrawCurtain(boolean on) implements SessionCommand {}

    record ShowHandout(int handout, String label, boolean beside) implements SessionCommand {}

    record AimTv(TvSetup.Aim aim) implements SessionCommand {}

    record FrameTv(TvSetup.Frame frame) implements SessionCommand {}

    /** Puts an entry of the roster on the map. */
    record Add(String entry, Point at, int copies, boolean hidden) implements SessionCommand {}

    /** Puts one of the library's encounters or a ready map into play. */
    record Open(String encounter, boolean withParty) implements SessionCommand {}

    /** Presses a notice's button. */
    record Heed(Notices.Kind about, String choice) implements SessionCommand {}

    /** Adds the creatures of a stat block, or of several, to the bestiary. */
    record PasteFoes(String text) implements SessionCommand {}

    record RestParty() implements SessionCommand {}
}
