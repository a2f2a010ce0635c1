// Where a held token can go, with hints and the backs of its enemies.
import { camera, distance, isOnScreen, toScreen } from "./camera.js";
import { cellsOf, holds, onEdge, rim, strokes, tint } from "./cells.js";
import { COLORS, RANKS } from "./pen.js";
import { bearing } from "./token.js";

/** @typedef {import("./pen.js").Pen} Pen */

/** Each hint has a place in the cell and a shape: gains are above, and losses below. @type {{set: keyof Wire.ReachViewHints, meaning: string, color: "good" | "bad" | "secret", x: number, y: number, shape: number[]}[]} */
export const HINTS = [
  { set: "highGround", meaning: "High ground", color: "good", x: 0.25, y: 0.25, shape: [0, -1, 1, 0.8, -1, 0.8] },
  { set: "behind", meaning: "Their back", color: "good", x: 0.75, y: 0.25, shape: [0, -1.1, 0.9, 0, 0, 1.1, -0.9, 0] },
  { set: "flanking", meaning: "Flanking", color: "good", x: 0.75, y: 0.25, shape: [0, -1.1, 0.9, 0, 0, 1.1, -0.9, 0] },
  { set: "belowEnemy", meaning: "Below them", color: "bad", x: 0.25, y: 0.75, shape: [0, 1, 1, -0.8, -1, -0.8] },
  {
    set: "backExposed",
    meaning: "Your back",
    color: "bad",
    x: 0.75,
    y: 0.75,
    shape: [-1, -0.35, 1, -0.35, 1, 0.35, -1, 0.35],
  },
  {
    set: "unseen",
    meaning: "Unseen",
    color: "secret",
    x: 0.5,
    y: 0.5,
    shape: [0.5, -0.9, -0.5, -0.7, -0.8, 0, -0.5, 0.7, 0.5, 0.9, -0.15, 0],
  },
];

/** @param {Pen} pen @param {Wire.LiveReach} reach @param {Wire.ScenePiece[]} pieces */
export function drawReach(pen, { bands, unlined, hints, rearArcs, behindDegrees }, pieces) {
  if (bands.length) tint(pen, bands[0].cells, RANKS[bands[0].rank], 0.11);
  for (const { token, spot } of pieces.filter((piece) => rearArcs.includes(piece.token.id))) {
    const { x, y } = toScreen(spot);
    const back = bearing(token.facing) + Math.PI / 2;
    const half = Math.PI * (1 - behindDegrees / 180);
    pen.lines([[x, y]]).ink.arc(x, y, camera.cell * (token.cells.columns / 2 + 1), back - half, back + half);
    pen.ink.closePath();
    pen.fill(COLORS.foe, 0.28).faint(0.7, () => pen.stroke(COLORS.foe, 1));
  }
  // A slower gait keeps any edge that it shares with a faster one.
  const rims = bands.map((band, at) =>
    rim(band.cells).filter(
      ({ x, y, dx, dy }) => !holds(unlined, x + dx, y + dy) && !(at && holds(bands[at - 1].cells, x, y)),
    ),
  );
  bands.forEach(({ rank }, at) => {
    const pace = camera.cell / Math.max(1, Math.round(camera.cell / (rank === 1 ? 20 : 10) / pen.scale));
    pen
      .lines(strokes(rims[at]))
      .cased(
        RANKS[rank],
        Math.min(camera.cell / 4, rank === 2 ? 3.6 : 2.8) * pen.scale,
        [[], [pace / 2, pace / 2], [0.1, pace - 0.1]][rank],
      );
  });
  for (const { set, color, x, y, shape } of camera.cell < 14 ? [] : HINTS) {
    const marks = cellsOf(hints[set]).map((cell) => toScreen({ x: cell.x + x, y: cell.y + y }));
    pen
      .lines(
        marks.map((at) => shape.map((offset, i) => (i % 2 ? at.y : at.x) + offset * 0.17 * camera.cell)),
        true,
      )
      .fill(COLORS[color])
      .stroke(COLORS.casing, 1);
  }
  /** @type {Wire.Point[]} */
  const taken = [];
  bands.forEach(({ label, rank }, at) => {
    const spot = rims[at]
      .map((edge) => onEdge(edge))
      .find(
        (point) =>
          isOnScreen(point, 50 * pen.scale) &&
          pieces.every((piece) => distance(piece.spot, point) > 1.5) &&
          taken.every((other) => distance(other, point) * camera.cell > 110 * pen.scale),
      );
    if (spot) {
      taken.push(spot);
      pen.pill(label, RANKS[rank], 13 * pen.scale, toScreen(spot).x, toScreen(spot).y);
    }
  });
}
