package highground.ui.tablet.card;

import highground.combat.AwaitedDie;
import highground.combat.Encounter;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Panel;
import java.util.Optional;

/** The open question is part of the state, so its panel is derived from the state: after undo and a restart too. */
public final class Questions {
    private Questions() {}

    /** The panel that must be answered now: the one that is open, if it already asks the right thing. */
    public static Optional<Panel> due(Desk desk, Optional<Panel> open) {
        Encounter seen = desk.encounter();
        if (seen.awaited().isPresent()) {
            AwaitedDie die = seen.awaited().get();
            return open.filter(panel -> panel instanceof DiePanel asking && asking.asks(die))
                    .or(() -> Optional.of(new DiePanel(desk, die)));
        }
        return seen.rules()
                .question(seen)
                .flatMap(action -> open.filter(panel -> panel instanceof CardPanel asking && asking.asks(action))
                        .or(() ->
                                seen.rules().card(seen, action).map(card -> new CardPanel(desk, action, card, true))));
    }

    public static boolean isQuestion(Panel panel) {
        return panel instanceof DiePanel || (panel instanceof CardPanel card && card.isQuestion());
    }
}
