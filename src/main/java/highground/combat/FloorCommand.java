package highground.combat;

/** A command that knows of one floor only. {@link OnFloor} says which. */
public interface FloorCommand extends Command {}
