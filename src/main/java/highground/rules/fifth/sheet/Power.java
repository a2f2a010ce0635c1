package highground.rules.fifth.sheet;

import highground.forms.Phrases;
import highground.forms.Values;
import highground.geometry.Unit;
import java.util.Optional;

/** A spell, a breath or a feature: an attack, a healing, or a save against a number (F20). Its lengths are in feet. */
public record Power(Values row) {
    public String name() {
        return SheetForm.POWER_NAME.read(row);
    }

    public int range() {
        return row.number("range", 0);
    }

    /** "sphere", "cone", "line", "cube", or empty. */
    public String area() {
        return row.text("area", "");
    }

    public int feet() {
        return row.number("feet", 15);
    }

    public Optional<Ability> save() {
        return Ability.named(row.text("save", ""));
    }

    public int dc() {
        return row.number("dc", 13);
    }

    /** "Dexterity 13 for half", or empty. */
    public String saveWords() {
        return save().map(ability -> ability.label() + " " + dc() + (halves() ? " for half" : ""))
                .orElse("");
    }

    /** "20 ft sphere · within 150 ft", or empty. */
    public String reach(Unit unit) {
        return Phrases.line(
                area().isEmpty() ? "" : unit.show(Unit.FEET.of(feet())) + " " + area(),
                range() == 0 ? "" : "within " + unit.show(Unit.FEET.of(range())));
    }

    public Damage damage() {
        return Damage.parse(row.text("damage", ""));
    }

    public boolean halves() {
        return row.flag("half", false);
    }

    public Damage healing() {
        return Damage.parse(row.text("heal", ""));
    }

    public String condition() {
        return row.text("condition", "").strip();
    }

    public String pool() {
        return row.text("pool", "").strip();
    }

    /** 0 for any number. */
    public int uses() {
        return recharge() > 0 ? 1 : row.number("uses", 0);
    }

    /** What a d6 must reach for it to come back; 0 if only a rest brings it back. */
    public int recharge() {
        return row.number("recharge", 0);
    }

    public boolean isBonusAction() {
        return row.flag("bonusAction", false);
    }

    public boolean needsConcentration() {
        return row.flag("concentration", false);
    }

    public boolean harms() {
        return row.text("heal", "").isBlank()
                && (save().isPresent()
                        || attack().isPresent()
                        || !row.text("damage", "").isBlank());
    }

    public Optional<Weapon> attack() {
        return Optional.of(row)
                .filter(_ -> row.has("bonus") && save().isEmpty())
                .map(_ -> new Weapon(
                        name(),
                        row.number("bonus", 0),
                        range() > 5 ? 0 : 5,
                        range() > 5 ? range() : 0,
                        range(),
                        row.text("damage", "")));
    }
}
