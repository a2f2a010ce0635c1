package highground.rules.cinematic;

import highground.forms.Field;

/** The house numbers of B11 and C26 to C33. */
public enum Setting {
    SUCCESS(Topic.ROLLS, "success", "A roll succeeds on", 2, 30, 9),
    TWO_LEVELS(Topic.ROLLS, "twoLevels", "Two success levels from", 2, 60, 11),
    THREE_LEVELS(Topic.ROLLS, "threeLevels", "Three from", 2, 60, 13),
    FOUR_LEVELS(Topic.ROLLS, "fourLevels", "Four from", 2, 60, 15),
    FIVE_LEVELS(Topic.ROLLS, "fiveLevels", "Five from", 2, 60, 17),
    SIX_LEVELS(Topic.ROLLS, "sixLevels", "Six from", 2, 60, 21),
    MORE_LEVELS(Topic.ROLLS, "moreLevels", "Then one more for every", 1, 10, 3),
    COVER(Topic.ATTACKS, "cover", "Shooting at someone in cover", -10, 0, -2),
    SHORT_RANGE(Topic.ATTACKS, "shortRange", "Short range", -10, 5, 0),
    MEDIUM_RANGE(Topic.ATTACKS, "mediumRange", "Medium range", -10, 0, -1),
    LONG_RANGE(Topic.ATTACKS, "longRange", "Long range", -10, 0, -3),
    HELD(Topic.ATTACKS, "held", "Being held", -10, 0, -1),
    BASH(Topic.ATTACKS, "bash", "Bash damage, times", 1, 5, 1),
    SLASH(Topic.ATTACKS, "slash", "Slash damage, times", 1, 5, 2),
    BULLET(Topic.ATTACKS, "bullet", "Bullet damage, times", 1, 5, 2),
    SAFE_FALL(Topic.ATTACKS, "safeFall", "A fall knocks down when over, in m", 0, 10, 1),
    FALL_DAMAGE(Topic.ATTACKS, "fallDamage", "Damage offered per 1 m fallen", 0, 20, 3),
    LIFE(Topic.LIFE, "baseLife", "Life Points begin with", 1, 100, 10),
    LIFE_PER_POINT(Topic.LIFE, "lifePerPoint", "Added per Strength and Constitution", 0, 10, 4),
    LIFE_PER_LEVEL(Topic.LIFE, "lifePerLevel", "Added per Hard to Kill", 0, 10, 3),
    WOUNDED_AT(Topic.LIFE, "woundedAt", "Wounded at or below", 0, 50, 10),
    WOUNDED(Topic.LIFE, "wounded", "Being wounded", -10, 0, -2),
    BADLY_WOUNDED_BELOW(Topic.LIFE, "badlyWoundedBelow", "Badly wounded below", 0, 50, 5),
    BADLY_WOUNDED(Topic.LIFE, "badlyWounded", "Being badly wounded", -10, 0, -4),
    FAINT_AT(Topic.LIFE, "faintAt", "Roll to stay conscious at or below", -20, 20, 0),
    FAINT_STEP(Topic.LIFE, "faintStep", "That roll is at −1 per so many below 0", 1, 20, 1),
    DIE_AT(Topic.LIFE, "dieAt", "Roll to survive at or below", -100, 0, -10),
    DIE_STEP(Topic.LIFE, "dieStep", "That roll is at −1 per so many below 0", 1, 50, 10),
    GOON_FALLS_AT(Topic.LIFE, "goonFallsAt", "A goon falls at", -20, 50, 0),
    FIRST_AID(Topic.LIFE, "firstAid", "First aid heals per success level", 1, 10, 1),
    POOL(Topic.ESSENCE, "pool", "The pool is the six Attributes, times", 1, 10, 1),
    DISMISS_WILLPOWER(Topic.ESSENCE, "dismissWillpower", "Dismissal Test: Willpower, times", 1, 5, 2),
    DISMISS_STEP(Topic.ESSENCE, "dismissStep", "That test is at −1 per so much Essence", 1, 20, 5);

    enum Topic {
        ATTACKS("Attacks"),
        ROLLS("Rolls"),
        LIFE("Life and wounds"),
        ESSENCE("Essence");

        final String label;

        Topic(String label) {
            this.label = label;
        }
    }

    final Topic topic;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers and text.
    final Field.Count field;

    Setting(Topic topic, String key, String label, int min, int max, int usual) {
        this.topic = topic;
        field = new Field.Count(key, label, min, max, usual);
    }
}
