package highground.ui.tablet.sheet;

import highground.combat.commands.EditFigure;
import highground.combat.figure.Figure;
import highground.pictures.PictureStore;
import highground.seats.EncounterEditor;
import highground.ui.tablet.parts.Panels;
import java.util.function.Consumer;

/** The GM's forms for figures that are on the map. */
public final class FigureForms {
    private final EncounterEditor editor;
    private final Panels panels;
    private final Sheets sheets;
    private final Consumer<Figure> keep;

    /** @param keep saves a figure in the campaign */
    public FigureForms(EncounterEditor editor, Panels panels, PictureStore pictures, Consumer<Figure> keep) {
        this.editor = editor;
        this.panels = panels;
        this.keep = keep;
        sheets = new Sheets(editor::encounter, panels, pictures);
    }

    public void editSheet(String id) {
        Figure figure = editor.encounter().figure(id);
        panels.openPanel(
                sheets.editing(figure.name(), figure.profile(), profile -> editor.send(new EditFigure(id, profile))));
    }

    public void keepInRoster(String id) {
        keep.accept(editor.encounter().figure(id));
    }
}
