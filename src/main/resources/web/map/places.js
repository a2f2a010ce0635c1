// What is written on the ground: heights, stairs and ladders, and landmarks.
import { clamp } from "../screen.js";
import { camera, isOnScreen, middleOf, toScreen } from "./camera.js";
import { rim, strokes } from "./cells.js";
import { COLORS } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */

/** @param {Pen} pen @param {Wire.Scene} scene */
export function drawPlaces(pen, { floors, heights, landmarks }) {
  pen.faint(0.45, () =>
    pen.lines(strokes(rim(floors.overhead))).stroke(COLORS.chalk, 1.5 * pen.scale, [camera.cell / 6, camera.cell / 6]),
  );
  if (floors.above) {
    const { x, y } = toScreen(floors.above.at);
    pen.pill(floors.above.words, COLORS.chalk, 12 * pen.scale, x, y);
  }
  floors.ways.forEach((way) => drawWay(pen, way));
  const size = clamp(camera.cell * 0.32, 11 * pen.scale, 15 * pen.scale);
  for (const { cell, words, area } of heights) {
    if (isOnScreen(cell, -80) && camera.cell * Math.sqrt(area) > 3.5 * size) {
      const { x, y } = toScreen(middleOf(cell, 0.32));
      pen.pill(words, COLORS.chalk, size, x + pen.measure(words, size) / 2 + 0.6 * size, y + 0.8 * size);
    }
  }
  landmarks.forEach((landmark) => drawLandmark(pen, landmark));
}

/** Its treads or rungs lie across the way to the other end. @param {Pen} pen @param {Wire.FloorViewWay} way */
function drawWay(pen, { at, toward, kind, up }) {
  const { x, y } = toScreen(middleOf(at));
  pen.at(x, y, camera.cell * 0.0092, () => {
    pen.ink.rotate((Math.round(Math.atan2(toward.x - at.x, at.y - toward.y) / (Math.PI / 2)) * Math.PI) / 2);
    pen.rectangle(-50, -50, 100, 100).fill(COLORS.void, kind === "LADDER" && up ? 0 : 0.95);
    if (kind === "STAIRS")
      [0, 1, 2, 3, 4].forEach((i) =>
        pen.rectangle(-46, 30 - 19.2 * i, 92, 16).fill("#d0a86f", up ? 0.6 + 0.1 * i : 0.85 - 0.17 * i),
      );
    else
      pen
        .lines([[-22, -44, -22, 44], [22, -44, 22, 44], ...[-30, -10, 10, 30].map((rung) => [-22, rung, 22, rung])])
        .cased("#dcb074", 7);
  });
  pen.sign(
    up ? "arrow-up-bold" : "arrow-down-bold",
    COLORS.gold,
    Math.max(5, camera.cell / 5),
    x + camera.cell / 3,
    y - camera.cell / 3,
  );
}

/** @param {Pen} pen @param {Wire.Landmark} landmark */
function drawLandmark(pen, { name, at, hidden, note, entry }) {
  const { x, y } = toScreen(middleOf(at));
  const color = hidden ? COLORS.secret : COLORS.gold;
  const radius = clamp(camera.cell * 0.28, 7 * pen.scale, 14 * pen.scale);
  pen.sign(entry ? "location-enter" : hidden ? "eye-off" : note ? "note-text" : "flag-variant", color, radius, x, y);
  pen.circle(radius, x, y).stroke(color, 1.5);
  if ((name || entry) && camera.cell >= 12)
    pen.pill(name || "Entry", color, 12 * pen.scale, x, y + radius + 11 * pen.scale);
}
