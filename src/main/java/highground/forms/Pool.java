package highground.forms;

/** A named store of points, such as Blood, with the actions that spend one and put one back. */
public record Pool(String name, int left, int size, Action spend, Action refill) {}
