package highground.combat.seen;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import java.util.List;

/** Lighting a torch and putting it out, which is free in both games. */
public final class Torches {
    public static final String TORCH = "torch";
    public static final String LIT = "lit";

    public static final ActionKind TENDING = ActionKind.of(TORCH, Torches::tend)
            .byPlayers(LIT)
            .onTurn((encounter, figure) -> figure.inParty() || figure.traits().lampIsLit()
                    ? offer(encounter, figure, Offer.Placement.DOCK)
                    : List.of())
            .withSheet((encounter, figure) -> offer(encounter, figure, Offer.Placement.MORE));

    private Torches() {}

    private static List<Offer> offer(Encounter encounter, Figure figure, Offer.Placement place) {
        boolean lit = figure.traits().lampIsLit();
        return Offer.at(place, lit ? "Put out torch" : "Light torch", lit ? "mdi2f-fire-off" : "mdi2t-torch", "free")
                .with(LIT, !lit)
                .when(
                        !encounter.floors().isAllBright()
                                ? lit || !figure.isOut()
                                : lit && place == Offer.Placement.MORE);
    }

    private static void tend(Play play, Action action) {
        Figure figure = play.figure(action.who());
        boolean lit = action.values().flag(LIT, true);
        Refusal.unless(
                lit != figure.traits().lampIsLit(),
                figure.name() + (lit ? "’s torch is lit already." : " has no torch lit."));
        Refusal.unless(!lit || !figure.isOut(), figure.name() + " cannot light anything now.");
        play.set(figure.withProfile(figure.profile().withTraits(figure.traits().withLampLit(lit))));
        play.tell(Event.by(figure, Event.Kind.ACTION, lit ? " lights a torch" : " puts out the torch"));
    }
}
