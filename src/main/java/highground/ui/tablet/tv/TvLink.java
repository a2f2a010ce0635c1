package highground.ui.tablet.tv;

import highground.view.TvSetup;

/** The TV's window, as its controls see it. */
public interface TvLink {
    void turnOn();

    void turnOnWhenPlugged();

    void turnOff();

    void apply(TvSetup setup);

    /** Tells what the tablet shows. */
    void mirror(TvSetup.Frame frame);
}
