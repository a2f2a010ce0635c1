package highground.view;

import highground.forms.Offer;
import highground.view.panels.DockView;
import highground.view.panels.HandView;
import highground.view.panels.MapMenuView;
import highground.view.panels.PanelView;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that one seat may do now. A front end draws these, and decides nothing.
 *
 * @param hand present while the GM's hand is out
 * @param movable the ids of the tokens that may be dragged
 * @param turnable those whose facing may be dragged
 * @param menu the game's buttons that belong in the GM's menu
 * @param prepares whether the seat may edit the map, the fog and the figures
 * @param request a sentence about a player's card that waits for the GM to open it
 * @param together whether the party moves as one; absent when it cannot
 */
public record ControlsView(
        DockView dock,
        Optional<PanelView> panel,
        Optional<MapMenuView> spot,
        Optional<HandView> hand,
        Set<String> selected,
        Set<String> movable,
        Set<String> turnable,
        List<Offer> menu,
        boolean canUndo,
        boolean canRedo,
        boolean prepares,
        Optional<String> request,
        Optional<Boolean> together) {}
