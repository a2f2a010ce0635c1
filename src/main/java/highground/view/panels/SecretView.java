package highground.view.panels;

import highground.geometry.Point;

/** Something on the map that the players have not been shown. */
public record SecretView(String name, String note, String icon, int floor, Point at) {}
