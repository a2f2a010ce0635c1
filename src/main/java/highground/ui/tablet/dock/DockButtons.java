package highground.ui.tablet.dock;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Posture;
import highground.forms.Action;
import highground.forms.Offer;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Parts;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** As many of the ruleset's buttons as fit in the dock; all of them are under More as well. */
final class DockButtons {
    private final Desk desk;
    private final HBox row;
    private Wanted wanted = new Wanted(false, List.of(), Optional.empty(), List.of());

    /** In the order in which they get room. */
    private record Wanted(boolean more, List<Offer> urgent, Optional<String> attacker, List<Offer> usual) {}

    DockButtons(Desk desk, HBox row) {
        this.desk = desk;
        this.row = row;
        row.widthProperty().subscribe(() -> Platform.runLater(this::fit));
    }

    void show(List<Offer> offers, Optional<String> attacker) {
        List<Offer> urgent = new ArrayList<>(open(offers, Offer.Placement.URGENT));
        if (desk.viewer() == Viewer.GM && isWon(desk.encounter())) {
            offers.stream()
                    .filter(offer -> offer.place() == Offer.Placement.GM
                            && offer.action().id().equals(Action.END_FIGHT))
                    .forEach(urgent::add);
        }
        boolean more = offers.stream()
                .anyMatch(offer -> offer.place() != Offer.Placement.NEXT && offer.place() != Offer.Placement.GM);
        Wanted next = new Wanted(more, urgent, attacker, open(offers, Offer.Placement.DOCK));
        // Measuring buttons is slow, and most moves change none of them.
        if (!next.equals(wanted)) {
            wanted = next;
            fit();
        }
    }

    private static List<Offer> open(List<Offer> offers, Offer.Placement place) {
        return offers.stream()
                .filter(offer -> offer.place() == place && offer.refusal().isEmpty())
                .toList();
    }

    /** Someone has fallen, and nobody who still fights has an enemy left. */
    private static boolean isWon(Encounter fight) {
        List<Figure> all =
                fight.rules().order(fight).ids().stream().map(fight::figure).toList();
        List<Figure> standing =
                all.stream().filter(figure -> figure.posture() != Posture.OUT).toList();
        return standing.size() < all.size()
                && standing.stream().noneMatch(one -> standing.stream().anyMatch(one::opposes));
    }

    private void fit() {
        // Reading the width also has its next change reported.
        double room = row.getWidth();
        row.getChildren().clear();
        if (wanted.more()) {
            row.getChildren()
                    .add(Parts.button(
                            "More", "mdi2d-dots-horizontal", () -> desk.openPanel(new MorePanel(desk)), "dock-button"));
        }
        int kept = row.getChildren().size();
        List<Button> buttons = new ArrayList<>();
        wanted.urgent().forEach(offer -> buttons.add(button(offer, "urgent")));
        wanted.attacker()
                .ifPresent(id -> buttons.add(Parts.button("Attack", "mdi2s-sword", () -> attack(id), "dock-button")));
        wanted.usual().forEach(offer -> buttons.add(button(offer, "plain")));
        for (Button button : buttons) {
            row.getChildren().add(row.getChildren().size() - kept, button);
            row.applyCss();
            double needed = row.getChildren().stream()
                    .mapToDouble(
                            child -> Math.ceil(Math.max(child.minWidth(-1), child.prefWidth(-1))) + row.getSpacing())
                    .sum();
            if (needed - row.getSpacing() > room) {
                row.getChildren().remove(button);
            }
        }
    }

    private Button button(Offer offer, String style) {
        return Parts.button(offer.label(), offer.icon(), () -> Parts.take(desk, offer), "dock-button", style);
    }

    private void attack(String id) {
        Figure figure = desk.encounter().figure(id);
        Targets.likeliest(desk.encounter(), figure)
                .ifPresentOrElse(desk::perform, () -> desk.say(figure.name() + " has no enemy to attack."));
    }
}
