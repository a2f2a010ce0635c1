package highground.bench;

import java.util.Arrays;
import java.util.Locale;

/** The benchmark's table. */
final class Report {
    private Report() {}

    static double median(double[] samples) {
        return Arrays.stream(samples).sorted().toArray()[samples.length / 2];
    }

    static void heading(String unit) {
        System.out.printf("%n%-58s %9s %9s %7s  %s%n", unit, "this", "against", "ratio", "target");
    }

    static void row(String label, double own, double against, String target) {
        System.out.printf(Locale.ROOT, "%-58s %9.1f %9.1f %7.3f  %s%n", label, own, against, own / against, target);
    }
}
