package highground.evening;

import highground.geometry.Point;
import highground.view.TvSetup;
import java.util.List;

/** What somebody did about the evening, and not at the table. All but {@link Ask} are the GM's. */
public sealed interface Errand {
    /** A player asks to play these heroes; with none, to choose again. */
    record Ask(List<String> figures) implements Errand {}

    /** The name is what the GM read, so that nobody can ask for another hero at the last moment. */
    record Admit(int guest, String name) implements Errand {}

    record Unseat(int guest) implements Errand {}

    record Lock(boolean on) implements Errand {}

    record RenewCode() implements Errand {}

    /** Makes a code with which the GM can move to another device, unless there is one. */
    record InviteGm() implements Errand {}

    record ShowCode(boolean on) implements Errand {}

    record DrawCurtain(boolean on) implements Errand {}

    record ShowHandout(int handout, String label, boolean beside) implements Errand {}

    record AimTv(TvSetup.Aim aim) implements Errand {}

    record FrameTv(TvSetup.Frame frame) implements Errand {}

    /** Puts an entry of the roster on the map. */
    record Add(String entry, Point at, int copies, boolean hidden) implements Errand {}

    /** Puts one of the library's encounters or a ready map into play. */
    record Open(String encounter, boolean withParty) implements Errand {}

    /** Presses a notice's button. */
    record Heed(Notices.Kind about, String choice) implements Errand {}

    record RestParty() implements Errand {}
}
