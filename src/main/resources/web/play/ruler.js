// Measuring and marking the map.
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
      sender("Clear", { kind: "WipeMarks" }, "tile", "broom"),
    ],
  });
}
