package highground.ui.tablet.sheet;

import highground.combat.Command;
import highground.combat.Figure;
import highground.combat.commands.EditFigure;
import highground.combat.commands.PinCondition;
import highground.combat.commands.Together;
import highground.pictures.PictureStore;
import highground.seats.Preparation;
import highground.ui.tablet.parts.Panels;
import java.util.List;
import java.util.function.Consumer;

/** The GM's forms for figures that are on the map. */
public final class FigureForms {
    private final Preparation preparation;
    private final Panels panels;
    private final Sheets sheets;
    private final Consumer<Figure> keep;

    /** @param keep saves a figure in the campaign */
    public FigureForms(Preparation preparation, Panels panels, PictureStore pictures, Consumer<Figure> keep) {
        this.preparation = preparation;
        this.panels = panels;
        this.keep = keep;
        sheets = new Sheets(preparation, panels, pictures);
    }

    public void editSheet(String id) {
        Figure figure = preparation.encounter().figure(id);
        panels.openPanel(sheets.editing(
                figure.name(), figure.profile(), profile -> preparation.send(new EditFigure(id, profile))));
    }

    public void pinCondition(List<String> ids) {
        panels.openPanel(Conditions.form(
                panels,
                condition -> preparation.send(new Together(ids.stream()
                        .<Command>map(id -> new PinCondition(id, condition))
                        .toList()))));
    }

    public void keepInRoster(String id) {
        keep.accept(preparation.encounter().figure(id));
    }
}
