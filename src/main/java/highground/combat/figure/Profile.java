package highground.combat.figure;

import highground.forms.Values;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * What a figure is wherever it stands. The roster keeps these.
 *
 * @param size its side in cells, 1 to 4 (U4)
 * @param portrait empty for initials, an icon's Ikonli name, or the name of a picture in the store
 * @param sheet the values of its ruleset's sheet fields
 */
@RecordBuilder
public record Profile(String name, Side side, int size, String portrait, Values sheet, Traits traits)
        implements ProfileBuilder.With {
    public static final int LARGEST = 4;

    public Profile(String name, Side side, int size, String portrait, Values sheet) {
        this(name, side, size, portrait, sheet, Traits.USUAL);
    }

    public static Profile of(String name, Side side, Values sheet) {
        return new Profile(name, side, 1, "", sheet);
    }
}
