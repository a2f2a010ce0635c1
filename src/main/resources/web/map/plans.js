// What somebody is about to do: a route, the line of an attack, a power's area, a ruler.
import { clamp } from "../screen.js";
import { camera, middleOf, through, toScreen } from "./camera.js";
import { tint } from "./cells.js";
import { pieceOf } from "./figures.js";
import { COLORS, RANKS } from "./pen.js";
import { drawPortrait } from "./portrait.js";
import { drawCross } from "./token.js";

/** @typedef {import("./pen.js").Pen} Pen */

const LOTS = { HELPED: COLORS.good, HARMED: COLORS.gold, FRIEND_HARMED: COLORS.pink };

/** @param {Wire.LiveCarried} drag */
export function colorOf(drag) {
  return drag.refusal ? COLORS.bad : RANKS[drag.rank];
}

/** A pill above a point, and wholly on the screen. @param {Pen} pen @param {string} words @param {string} color @param {number} size @param {Wire.Point} point @param {number} lift in pixels */
export function label(pen, words, color, size, point, lift) {
  const { x, y } = toScreen(point);
  const fitting = size * pen.scale * Math.min(1, (camera.width - 30) / pen.measure(words, size * pen.scale));
  const half = pen.measure(words, fitting) / 2 + fitting;
  if (words)
    pen.pill(words, color, fitting, clamp(x, half, camera.width - half), y - lift < fitting ? y + lift : y - lift);
}

/** @param {Pen} pen @param {Wire.Point} point @param {number} radius in pixels */
function circleAt(pen, point, radius) {
  return pen.circle(radius, toScreen(point).x, toScreen(point).y);
}

/** @param {Pen} pen @param {Wire.LiveCarried} drag @param {Wire.Scene} scene */
export function drawRoute(pen, drag, scene) {
  const piece = pieceOf(scene, drag.who);
  const side = camera.cell * (piece ? piece.token.cells.columns : 1);
  const width = clamp(camera.cell * 0.13, 3, 6) * pen.scale;
  pen
    .rectangle(toScreen(drag.end).x, toScreen(drag.end).y, side, side)
    .fill(colorOf(drag), 0.22)
    .stroke(colorOf(drag), 2 * pen.scale);
  for (const casing of [true, false]) {
    drag.line.slice(1).forEach(({ at, rank, faint }, before) => {
      const dashes = rank === 3 ? [0.1, width * 2.2] : [];
      pen.lines([through([drag.line[before].at, at])]);
      if (!casing) pen.faint(faint ? 0.5 : 1, () => pen.stroke(RANKS[rank], faint ? width / 2 : width, dashes));
      else if (!faint) pen.stroke(COLORS.bar, width + 3, dashes);
    });
  }
  drag.pins.forEach((pin) =>
    circleAt(pen, pin, 7 * pen.scale)
      .fill(COLORS.text)
      .stroke(COLORS.bar, 3),
  );
  for (const { who, spot } of drag.followers) {
    const follower = pieceOf(scene, who);
    if (follower)
      pen.at(toScreen(spot).x, toScreen(spot).y, 1, () =>
        pen.faint(0.7, () => {
          drawPortrait(pen, follower.token.portrait, 0.4 * camera.cell);
          pen.circle(0.47 * camera.cell).stroke(COLORS.good, 2, [4, 6]);
        }),
      );
  }
}

/** @param {Pen} pen @param {Wire.Scene} scene @param {string} id @param {string} color */
function ring(pen, scene, id, color) {
  const piece = pieceOf(scene, id);
  if (piece) circleAt(pen, piece.spot, 0.56 * camera.cell * piece.token.cells.columns).cased(color, 3 * pen.scale);
  return piece;
}

/** @param {Pen} pen @param {Wire.MarkView} mark @param {Wire.Scene} scene @param {boolean} underFinger */
export function drawMark(pen, mark, scene, underFinger) {
  pen
    .lines([through(mark.outline)], mark.closed)
    .fill(COLORS.ink, mark.closed ? 0.18 : 0)
    .cased(COLORS.ink, 3 * pen.scale);
  if (mark.outline.length <= 2) mark.outline.forEach((end) => circleAt(pen, end, 5 * pen.scale).fill(COLORS.ink));
  mark.covered.forEach((id) => ring(pen, scene, id, COLORS.ink));
  label(pen, mark.label, COLORS.ink, underFinger ? 17 : 14, mark.labelAt, underFinger ? 72 : 24);
}

/** @param {Pen} pen @param {Wire.AimView} aim */
export function drawAim(pen, { line, cut }) {
  const width = 3 * pen.scale;
  pen.lines([through([line.from, cut || line.to])]).cased(COLORS.text, width);
  if (cut) {
    pen.lines([through([cut, line.to])]).cased(COLORS.bad, 0.7 * width, [width, 3 * width]);
    pen.at(toScreen(cut).x, toScreen(cut).y, pen.scale, () => drawCross(pen, 9, COLORS.bad));
  } else {
    circleAt(pen, line.to, 0.64 * camera.cell).stroke(COLORS.text, width, [0.6 * camera.cell, 0.4 * camera.cell]);
  }
}

/** The part that lies under the tokens. @param {Pen} pen @param {Wire.AreaView} area */
export function drawArea(pen, { from, range, at, outline, cells, obstacle }) {
  const width = 3 * pen.scale;
  const color = obstacle ? COLORS.bad : COLORS.gold;
  if (range) circleAt(pen, from, range * camera.cell).cased(COLORS.text, 0.6 * width, [3 * width, 3 * width]);
  tint(pen, cells, color, 0.36);
  if (outline.length) pen.lines([through(outline)], true).cased(color, width);
  if (at && (range || !outline.length)) {
    pen.lines([through([from, middleOf(at)])]).cased(color, 0.7 * width, [width, 2.5 * width]);
    circleAt(pen, middleOf(at), 1.6 * width).fill(color);
  }
}

/** What each figure in an area would take. @param {Pen} pen @param {Wire.AreaView} area @param {Wire.Scene} scene */
export function drawCovered(pen, { covered, at, obstacle }, scene) {
  for (const { id, brief, lot } of covered) {
    const piece = ring(pen, scene, id, LOTS[lot]);
    if (piece)
      label(
        pen,
        brief,
        LOTS[lot],
        clamp(camera.cell / 3, 11, 16),
        piece.spot,
        0.56 * camera.cell * piece.token.cells.columns + 4,
      );
  }
  if (at) label(pen, obstacle, COLORS.bad, 16, middleOf(at), 72);
}
