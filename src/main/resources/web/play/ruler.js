// Measuring and marking the map.
import { page } from "../link.js";
import { marker } from "../map/tools.js";
import { button, sender } from "../parts.js";
import { redraw } from "../screen.js";
import { takeTool } from "./local.js";

/** @type {[Wire.MarkShape, string, string][]} */
const SHAPES = [
  ["RULER", "Ruler", "ruler"],
  ["CIRCLE", "Circle", "circle-outline"],
  ["CONE", "Cone", "angle-acute"],
  ["LINE", "Line", "ray-start-arrow"],
];

/** For the GM, once a template lies over someone. */
function harmCovered() {
  const marks = page && page.gmView && page.play ? page.play.scene.marks : [];
  const targets = marks.length ? marks[marks.length - 1].covered : [];
  return (
    targets.length > 0 &&
    sender(
      "Hurt or heal " + targets.length,
      { kind: "Take", action: { id: "harm", who: "", values: { targets } } },
      "tile urgent",
      "heart-pulse",
    )
  );
}

export function takeRuler() {
  let chosen = SHAPES[0][0];
  takeTool({
    hint: "Drag to measure. Two fingers move the map.",
    tool: () => marker(chosen),
    buttons: () => [
      SHAPES.map(([shape, label, picture]) =>
        button(
          label,
          () => {
            chosen = shape;
            redraw();
          },
          shape === chosen ? "tile on" : "tile",
          picture,
        ),
      ),
      harmCovered(),
      sender("Clear", { kind: "WipeMarks" }, "tile", "broom"),
    ],
  });
}
