package highground.ui.tablet.play;

import highground.pictures.PictureStore;
import highground.seats.Intent;
import highground.ui.tablet.card.CardPanel;
import highground.ui.tablet.card.DiePanel;
import highground.ui.tablet.card.GmHold;
import highground.ui.tablet.card.WaitPanel;
import highground.ui.tablet.dock.OffersPanel;
import highground.ui.tablet.dock.SuggestionPanel;
import highground.ui.tablet.figure.FigurePanel;
import highground.ui.tablet.figure.GroupPanel;
import highground.ui.tablet.parts.ViewPanel;
import highground.ui.tablet.sheet.FigureForms;
import highground.view.panels.AftermathView;
import highground.view.panels.CardView;
import highground.view.panels.DieView;
import highground.view.panels.FigureView;
import highground.view.panels.GroupView;
import highground.view.panels.OffersView;
import highground.view.panels.PanelView;
import highground.view.panels.SuggestionView;
import highground.view.panels.WaitView;
import java.util.function.Consumer;

/** Makes the panel for each kind of view. */
public record SeatPanels(
        Consumer<Intent> intents, GmHold gm, FigureForms forms, PictureStore pictures, Consumer<String> say) {
    public ViewPanel<?> of(PanelView view) {
        return switch (view) {
            case CardView card -> new CardPanel(card, intents, gm, say);
            case AftermathView aftermath -> new AftermathPanel(aftermath, pictures);
            case DieView die -> new DiePanel(die, intents);
            case WaitView wait -> new WaitPanel(wait, intents, gm);
            case FigureView figure -> new FigurePanel(figure, intents, forms, pictures);
            case GroupView group -> new GroupPanel(group, intents, pictures);
            case SuggestionView suggestion -> new SuggestionPanel(suggestion, intents, pictures);
            case OffersView offers -> new OffersPanel(offers, intents);
        };
    }
}
