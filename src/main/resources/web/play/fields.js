// The controls of a form. They know nothing of what they set.
import { box, button, chips, line } from "../parts.js";
import { h } from "../preact.js";
import { clamp, redraw } from "../screen.js";

/** @typedef {(field: {key: string, kind: string}, value: unknown) => void} Setter */

/** By their labels: the sections that a finger has opened or shut. @type {Map<string, boolean>} */
const unfolded = new Map();

/** @param {Wire.Field[]} fields @param {Wire.Values} values @param {Setter} set @returns {import("../parts.js").Part} */
export function form(fields, values, set) {
  return fields.map((field) => {
    if (field.kind === "Section") {
      const open = unfolded.has(field.label) ? unfolded.get(field.label) : !field.folded;
      return [
        button(
          field.label,
          () => {
            unfolded.set(field.label, !open);
            redraw();
          },
          "section bare",
          open ? "chevron-down" : "chevron-right",
        ),
        open && form(field.fields, values, set),
      ];
    }
    // Only sheets have rows and warnings, and those are edited in the app.
    return (
      field.kind !== "Rows" &&
      field.kind !== "Warning" &&
      control(field, field.key in values ? values[field.key] : field.usual, (value) => set(field, value))
    );
  });
}

/** @param {Exclude<Wire.Field, Wire.FieldSection | Wire.FieldRows | Wire.FieldWarning>} field @param {unknown} value @param {(value: unknown) => void} set */
function control(field, value, set) {
  switch (field.kind) {
    case "Count":
      return stepper(field.label, Number(value), field, set);
    case "Measure":
      return stepper(
        field.unit ? `${field.label} (${field.unit})` : field.label,
        Math.round((100 * Number(value)) / field.scale) / 100,
        { min: field.min / field.scale, max: field.max / field.scale, step: field.step / field.scale },
        (shown) => set(clamp(shown * field.scale, field.min, field.max)),
      );
    case "Toggle":
      return h(
        "button",
        {
          class: "bare switch",
          role: "switch",
          "aria-label": field.label,
          "aria-checked": String(value) === "true",
          onClick: () => set(String(value) !== "true"),
        },
        box("wide", field.label),
        box("knob"),
      );
    case "Words":
      return box("field", line("dim small", field.label), typed(field.label, String(value), "text", "input", set));
    case "Choice":
      return box("field", line("dim small", field.label), chips(field.options, [String(value)], set));
    case "Picks": {
      const picked = (Array.isArray(value) ? value : [value]).map(String);
      return box(
        "field picks",
        line("dim small", field.label),
        chips(field.options, picked, (id) =>
          set(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]),
        ),
      );
    }
  }
}

/**
 * It keeps what is being typed, whatever the host sends meanwhile.
 * @param {string} label @param {string} value @param {"text" | "number"} type @param {"input" | "change"} when @param {(text: string) => void} set
 */
function typed(label, value, type, when, set) {
  /** @param {HTMLInputElement | null} input */
  const ref = (input) => {
    if (input && document.activeElement !== input) input.value = value;
  };
  return h("input", {
    type,
    ref,
    maxLength: 200,
    "aria-label": label,
    onBlur: redraw,
    ["on" + when]: (/** @type {Event} */ event) => set(/** @type {HTMLInputElement} */ (event.target).value),
  });
}

/** @param {string} label @param {number} value @param {{min: number, max: number, step?: number}} range @param {(value: number) => void} set */
export function stepper(label, value, { min, max, step }, set) {
  /** @param {number} next */
  const within = (next) => set(clamp(step ? Math.round(100 * next) / 100 : Math.round(next), min, max));
  return box(
    "pair middle",
    box("wide", label),
    box(
      "stepper",
      button("Less " + label, () => within(value - (step || 1)), "plain", "minus"),
      typed(label, String(value), "number", "change", (text) => text && within(Number(text))),
      button("More " + label, () => within(value + (step || 1)), "plain", "plus"),
    ),
  );
}
