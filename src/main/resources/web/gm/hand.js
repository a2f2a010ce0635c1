// What the GM does to figures outside the rules.
import { send } from "../link.js";
import { box, button, chips, line, sender } from "../parts.js";
import { form } from "../play/fields.js";
import { closeDrawer, openDrawer } from "../play/local.js";
import { redraw } from "../screen.js";

const COMMON = ["Stunned", "Blinded", "Burning", "Poisoned", "Inspired"];

/** @type {Wire.Field[]} */
const CONDITION = [
  { kind: "Words", key: "name", label: "Name", usual: "" },
  { kind: "Count", key: "rounds", label: "Turns (0: until cleared)", min: 0, max: 99, usual: 0 },
  { kind: "Count", key: "modifier", label: "Modifier on rolls", min: -20, max: 20, usual: 0 },
];

/** @param {string[]} figures */
function pinCondition(figures) {
  const draft = { name: COMMON[0], rounds: 0, modifier: 0 };
  /** @param {Wire.Values} values */
  const set = (values) => {
    Object.assign(draft, values);
    redraw();
  };
  openDrawer("Pin a condition", () => [
    chips(
      COMMON.map((id) => ({ id, label: id })),
      [draft.name],
      (name) => set({ name }),
    ),
    form(CONDITION, draft, ({ key }, value) => set({ [key]: value })),
    button(
      "Pin it",
      () => {
        send({ kind: "Pin", figures, ...draft });
        closeDrawer();
      },
      "primary",
    ),
  ]);
}

/** @param {string[]} figures @param {boolean} hidden */
export function figureTools(figures, hidden) {
  return [
    button("Condition", () => pinCondition(figures), "tile", "tag-plus-outline"),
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
        sender("Harm or heal", { kind: "Harm", figures: held }, "tile", "heart-broken-outline"),
        figureTools(held, allHidden),
      ],
    ),
    sender("Done", { kind: "PutHandAway" }, "primary"),
  );
}
