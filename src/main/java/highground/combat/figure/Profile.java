package highground.combat.figure;

import highground.forms.Values;

/**
 * What a figure is wherever it stands. The roster keeps these.
 *
 * @param size its side in cells, 1 to 4 (U4)
 * @param portrait empty for initials, an icon's Ikonli name, or the name of a picture in the store
 * @param sheet the values of its ruleset's sheet fields
 */
public record Profile(String name, Side side, int size, String portrait, Values sheet, Traits traits) {
    public static final int LARGEST = 4;

    public Profile(String name, Side side, int size, String portrait, Values sheet) {
        this(name, side, size, portrait, sheet, Traits.USUAL);
    }

    public static Profile of(String name, Side side, Values sheet) {
        return new Profile(name, side, 1, "", sheet);
    }

    public Profile withName(String next) {
        return new Profile(next, side, size, portrait, sheet, traits);
    }

    public Profile withSide(Side next) {
        return new Profile(name, next, size, portrait, sheet, traits);
    }

    public Profile withSheet(Values next) {
        return new Profile(name, side, size, portrait, next, traits);
    }

    public Profile withPortrait(String next) {
        return new Profile(name, side, size, next, sheet, traits);
    }

    public Profile withTraits(Traits next) {
        return new Profile(name, side, size, portrait, sheet, next);
    }
}
