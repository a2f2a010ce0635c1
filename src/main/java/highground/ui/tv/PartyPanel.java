package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.nodes.PortraitNode;
import highground.view.map.Token;
import highground.view.tv.PartyView;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;

/** Each hero's portrait, life, reserves and conditions, one below the other. A large party's cards shrink to fit. */
final class PartyPanel extends Group {
    static final double WIDTH = 310;

    private static final double CARD = WIDTH - 24;
    private static final double FACE = 76;

    PartyPanel(PictureStore pictures, PartyView party, double room, double scale) {
        setId("party-panel");
        double y = 0;
        for (PartyView.Hero hero : party.heroes()) {
            Group card = card(pictures, hero);
            getChildren().add(Plates.at(card, 0, y));
            y += Plates.height(card) + 6;
        }
        double factor = Math.min(scale, room / Math.max(1, y));
        getTransforms().add(new Scale(factor, factor));
    }

    private static Group card(PictureStore pictures, PartyView.Hero hero) {
        double x = FACE + 22;
        double room = CARD - x - 12;
        Group card = new Group(
                Plates.at(new PortraitNode(pictures, hero.portrait(), FACE), 10, 12),
                Plates.at(Fonts.line(hero.name(), Fonts.bold(30), Palette.TEXT, room), x, 6),
                Plates.at(Plates.lifeBar(hero.life(), room), x, 47),
                Plates.at(Fonts.line(hero.health(), Fonts.semibold(24), Palette.TEXT, room), x, 64));
        double y = 98;
        for (String reserve : hero.reserves().stream().limit(3).toList()) {
            card.getChildren()
                    .add(Plates.at(Fonts.line(reserve, Fonts.semibold(23), Palette.SECRET, CARD - 28), 14, y));
            y += 29;
        }
        for (Token.Badge badge : hero.badges().stream().limit(4).toList()) {
            card.getChildren()
                    .add(Plates.at(
                            Fonts.line(
                                    badge.text(),
                                    Fonts.semibold(23),
                                    badge.good() ? Palette.GOOD : Palette.BAD,
                                    CARD - 28),
                            14,
                            y));
            y += 29;
        }
        Rectangle plate = Plates.plate(CARD, y + 4, 16, hero.acting() ? Color.web("#1f3a5c") : Palette.PANEL);
        plate.setStroke(hero.acting() ? Palette.ACCENT : Palette.PANEL);
        plate.setStrokeWidth(3);
        card.getChildren().addFirst(plate);
        return card;
    }
}
