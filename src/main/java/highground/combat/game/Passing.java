package highground.combat.game;

/** What another figure's space is to someone who moves (B7, F5). */
public enum Passing {
    FREE,
    ROUGH,
    BARRED
}
