package highground.print;

import java.util.Locale;
import java.util.Set;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

public enum Paper {
    A4("A4"),
    LETTER("Letter");

    private static final Set<String> LETTER_COUNTRIES = Set.of("US", "CA", "MX", "PH", "CL", "CO");

    private final String title;

    Paper(String title) {
        this.title = title;
    }

    public static Paper usualIn(Locale locale) {
        return LETTER_COUNTRIES.contains(locale.getCountry()) ? LETTER : A4;
    }

    public String title() {
        return title;
    }

    PDRectangle size(boolean sideways) {
        PDRectangle upright = this == A4 ? PDRectangle.A4 : PDRectangle.LETTER;
        float longer = upright.getHeight();
        float shorter = upright.getWidth();
        return sideways ? new PDRectangle(longer, shorter) : upright;
    }
}
