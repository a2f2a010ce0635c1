// What the GM does to figures outside the rules.
import { box, line, sender } from "../parts.js";

/** @param {string} id @param {string[]} targets @returns {import("../link.js").Message} */
const on = (id, targets) => ({ kind: "Take", action: { id, who: "", values: { targets } } });

/** @param {string[]} figures @param {boolean} hidden */
export function figureTools(figures, hidden) {
  return [
    sender("Hurt or heal", on("harm", figures), "tile", "heart-broken-outline"),
    sender("Condition", on("pin", figures), "tile", "tag-plus-outline"),
    sender(
      hidden ? "Reveal" : "Hide",
      { kind: "Hide", figures, hidden: !hidden },
      "tile",
      hidden ? "eye-outline" : "eye-off-outline",
    ),
    sender("Remove", { kind: "Remove", figures }, "tile", "delete-outline"),
  ];
}

/** Takes the dock's place while the hand is out. @param {Wire.HandView} hand */
export function handBar({ title, held, allHidden }) {
  return box(
    "dock tools",
    box(
      "scrolling",
      line("strong wide", title),
      held.length > 0 && [
        sender("All alike", { kind: "LiftAlike" }, "tile", "select-group"),
        figureTools(held, allHidden),
      ],
    ),
    sender("Done", { kind: "PutHandAway" }, "primary"),
  );
}
