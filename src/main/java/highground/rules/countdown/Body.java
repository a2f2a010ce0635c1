package highground.rules.countdown;

import highground.combat.figure.Posture;

/** What outlasts a fight, beside the health boxes. Only the Storyteller changes it. */
enum Body {
    UP(Posture.UP),
    KNOCKED_DOWN(Posture.DOWN),
    UNCONSCIOUS(Posture.OUT),
    DEAD(Posture.OUT);

    private final Posture posture;

    Body(Posture posture) {
        this.posture = posture;
    }

    Posture posture() {
        return posture;
    }
}
