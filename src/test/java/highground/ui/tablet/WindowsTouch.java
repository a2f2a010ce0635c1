package highground.ui.tablet;

import com.sun.glass.events.KeyEvent;
import com.sun.glass.events.MouseEvent;
import com.sun.glass.events.TouchEvent;
import com.sun.glass.ui.View;
import com.sun.glass.ui.Window;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * Replays a finger in the order of Windows. The touch comes as it lands. The mouse press is held back until it lifts or
 * drags, and after a long rest it is the secondary button's. For the UI thread.
 */
final class WindowsTouch {
    static final WindowsTouch SCREEN = new WindowsTouch();

    private static final double DRAG = 10;

    private Window window;
    private Point2D landed;
    private Point2D at;
    private boolean secondary;
    private boolean pressed;

    private WindowsTouch() {}

    void down(Point2D point) {
        window = Window.getWindows().reversed().stream()
                .filter(each -> each.isVisible()
                        && new Rectangle2D(each.getX(), each.getY(), each.getWidth(), each.getHeight()).contains(point))
                .findFirst()
                .orElseThrow();
        landed = point;
        at = point;
        secondary = false;
        pressed = false;
        touch(TouchEvent.TOUCH_PRESSED);
    }

    void move(Point2D point) {
        at = point;
        touch(TouchEvent.TOUCH_MOVED);
        if (pressed || at.distance(landed) > DRAG) {
            press();
            mouse(MouseEvent.DRAG, at, true);
        }
    }

    void linger() {
        secondary |= !pressed;
    }

    void up() {
        if (window != null) {
            touch(TouchEvent.TOUCH_RELEASED);
            press();
            mouse(MouseEvent.UP, at, false);
            window = null;
        }
    }

    private void press() {
        if (!pressed) {
            pressed = true;
            mouse(MouseEvent.MOVE, landed, false);
            mouse(MouseEvent.DOWN, landed, true);
        }
    }

    private void touch(int state) {
        int x = (int) at.getX();
        int y = (int) at.getY();
        View view = window.getView();
        view.notifyBeginTouchEvent(KeyEvent.MODIFIER_NONE, true, 1);
        view.notifyNextTouchEvent(state, 1, x - window.getX(), y - window.getY(), x, y);
        view.notifyEndTouchEvent();
    }

    private void mouse(int type, Point2D point, boolean buttonDown) {
        int x = (int) point.getX();
        int y = (int) point.getY();
        int button = secondary ? MouseEvent.BUTTON_RIGHT : MouseEvent.BUTTON_LEFT;
        int modifier = secondary ? KeyEvent.MODIFIER_BUTTON_SECONDARY : KeyEvent.MODIFIER_BUTTON_PRIMARY;
        Class<?> number = int.class;
        try {
            Finger.open(
                            View.class,
                            "notifyMouse",
                            number,
                            number,
                            number,
                            number,
                            number,
                            number,
                            number,
                            boolean.class,
                            boolean.class)
                    .invoke(
                            window.getView(),
                            type,
                            type == MouseEvent.MOVE ? MouseEvent.BUTTON_NONE : button,
                            x - window.getX(),
                            y - window.getY(),
                            x,
                            y,
                            buttonDown ? modifier : KeyEvent.MODIFIER_NONE,
                            secondary && type == MouseEvent.UP,
                            true);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("Glass has changed", failure);
        }
    }
}
