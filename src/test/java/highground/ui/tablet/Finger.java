package highground.ui.tablet;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import org.testfx.util.WaitForAsyncUtils;

/** One pointer on the screen: the mouse, a touch injected where a device's driver would put it, or one as Windows tells it. */
public enum Finger {
    MOUSE {
        @Override
        void down(Point2D at) {
            move(at);
            onFx(() -> new javafx.scene.robot.Robot().mousePress(MouseButton.PRIMARY));
        }

        @Override
        void move(Point2D at) {
            onFx(() -> new javafx.scene.robot.Robot().mouseMove(at));
        }

        @Override
        void up() {
            onFx(() -> new javafx.scene.robot.Robot().mouseRelease(MouseButton.PRIMARY));
        }
    },
    TOUCH {
        @Override
        void down(Point2D at) {
            touch(List.of(at));
        }

        @Override
        void move(Point2D at) {
            touch(List.of(at));
        }

        @Override
        void up() {
            touch(List.of());
        }
    },
    WINDOWS {
        @Override
        void down(Point2D at) {
            onFx(() -> WindowsTouch.SCREEN.down(at));
        }

        @Override
        void move(Point2D at) {
            onFx(() -> WindowsTouch.SCREEN.move(at));
        }

        @Override
        void linger() {
            onFx(WindowsTouch.SCREEN::linger);
        }

        @Override
        void up() {
            onFx(WindowsTouch.SCREEN::up);
        }
    };

    abstract void down(Point2D at);

    abstract void move(Point2D at);

    /** It has now rested for over a second. */
    void linger() {}

    abstract void up();

    /** Sets all the fingers that are on the glass. Monocle's classes for this are not public. */
    static void touch(List<Point2D> fingers) {
        onFx(() -> {
            try {
                Class<?> stateType = Class.forName("com.sun.glass.ui.monocle.TouchState");
                Class<?> pointType = Class.forName("com.sun.glass.ui.monocle.TouchState$Point");
                Class<?> inputType = Class.forName("com.sun.glass.ui.monocle.TouchInput");
                var constructor = stateType.getDeclaredConstructor();
                constructor.setAccessible(true);
                Object state = constructor.newInstance();
                for (int i = 0; i < fingers.size(); i++) {
                    Object point = open(stateType, "addPoint", pointType).invoke(state, (Object) null);
                    for (var value : Map.of(
                                    "id", i + 1, "x", (int) fingers.get(i).getX(), "y", (int)
                                            fingers.get(i).getY())
                            .entrySet()) {
                        var field = pointType.getDeclaredField(value.getKey());
                        field.setAccessible(true);
                        field.set(point, value.getValue());
                    }
                }
                open(inputType, "setState", stateType)
                        .invoke(open(inputType, "getInstance").invoke(null), state);
            } catch (ReflectiveOperationException failure) {
                throw new LinkageError("Monocle has changed", failure);
            }
        });
    }

    static Method open(Class<?> type, String name, Class<?>... parameters) throws NoSuchMethodException {
        Method method = type.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    private static void onFx(Runnable action) {
        WaitForAsyncUtils.waitForAsyncFx(60_000, action);
        WaitForAsyncUtils.waitForAsyncFx(60_000, () -> {});
    }
}
