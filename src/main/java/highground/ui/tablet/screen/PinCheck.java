package highground.ui.tablet.screen;

import highground.ui.tablet.parts.Settings;

/** Asks for the PIN, if there is one, after the GM has held a button in table mode. */
record PinCheck(Overlays overlays, Settings settings) {
    void pass(Runnable granted) {
        String pin = settings.all().text(PinPanel.KEY, "");
        if (pin.isEmpty()) {
            granted.run();
            return;
        }
        overlays.cover(new PinPanel("Enter the PIN", entered -> {
            if (entered.equals(pin)) {
                overlays.closePanel();
                granted.run();
            } else {
                overlays.say("That is not the PIN.");
            }
        }));
    }
}
