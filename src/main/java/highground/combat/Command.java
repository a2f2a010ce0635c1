package highground.combat;

/** One gesture's worth of change, and so one step of undo. It throws a {@link Refusal} to change nothing. */
public interface Command {
    void apply(Play play);

    /** Whether it may be given while a real die is awaited. */
    default boolean settlesAwaitedDie() {
        return false;
    }
}
