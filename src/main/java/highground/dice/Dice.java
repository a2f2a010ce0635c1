package highground.dice;

/** The app's own dice. They are part of the state, so that undo is no free re-roll. */
public record Dice(long seed) {

    /** What the next die shows. Saved fights depend on this staying the same: it is SplitMix64's mixing step. */
    public int face(int sides) {
        long mixed = next().seed;
        mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return 1 + (int) Long.remainderUnsigned(mixed ^ (mixed >>> 31), sides);
    }

    public Dice next() {
        return new Dice(seed + 0x9e3779b97f4a7c15L);
    }
}
