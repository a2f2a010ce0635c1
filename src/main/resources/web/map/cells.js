// Sets of cells, which the host sends as runs: a row, a first column and a count.
import { camera, through, toMap } from "./camera.js";

/** @typedef {{x: number, y: number, dx: number, dy: number}} Edge the side of a cell that faces that way */

/** @type {WeakMap<Wire.CellSet, Set<number>>} */
const lookups = new WeakMap();

/** @param {Wire.CellSet} runs @param {number} x @param {number} y */
export function holds(runs, x, y) {
  let cells = lookups.get(runs);
  if (!cells) {
    lookups.set(runs, (cells = new Set()));
    for (let i = 0; i < runs.length; i += 3)
      for (let step = 0; step < runs[i + 2]; step++) cells.add(runs[i] * 4096 + runs[i + 1] + step);
  }
  return cells.has(y * 4096 + x);
}

/**
 * Whether it has any cell between those two, both included.
 * @param {Wire.CellSet} runs @param {number} left @param {number} top @param {number} right @param {number} bottom
 */
export function meets(runs, left, top, right, bottom) {
  for (let i = 0; i < runs.length; i += 3)
    if (runs[i] >= top && runs[i] <= bottom && runs[i + 1] <= right && runs[i + 1] + runs[i + 2] > left) return true;
  return false;
}

/** Those that are on the screen. @param {Wire.CellSet} runs */
export function cellsOf(runs) {
  const from = toMap({ x: 0, y: 0 });
  const to = toMap({ x: camera.width, y: camera.height });
  const cells = [];
  for (let i = 0; i < runs.length; i += 3) {
    if (runs[i] > from.y - 1 && runs[i] < to.y) {
      for (let x = Math.max(runs[i + 1], Math.floor(from.x)); x < Math.min(runs[i + 1] + runs[i + 2], to.x); x++)
        cells.push({ x, y: runs[i] });
    }
  }
  return cells;
}

/** @param {import("./pen.js").Pen} pen @param {Wire.CellSet} runs @param {string} color @param {number} opacity */
export function tint(pen, runs, color, opacity) {
  const { left, top, cell } = camera;
  pen.ink.beginPath();
  for (let i = 0; i < runs.length; i += 3)
    pen.ink.rect(left + runs[i + 1] * cell, top + runs[i] * cell, runs[i + 2] * cell, cell);
  pen.fill(color, opacity);
}

/** Where the set ends, short of the map's own edge. @param {Wire.CellSet} runs */
export function rim(runs) {
  /** @type {Edge[]} */
  const edges = [];
  for (const { x, y } of cellsOf(runs)) {
    for (const [dx, dy] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ]) {
      if (!holds(runs, x + dx, y + dy) && x + dx >= 0 && y + dy >= 0 && x + dx < camera.columns && y + dy < camera.rows)
        edges.push({ x, y, dx, dy });
    }
  }
  return edges;
}

/** @param {Edge} edge @param {number} [along] from −0.5 to 0.5 */
export function onEdge({ x, y, dx, dy }, along = 0) {
  return { x: x + 0.5 + dx / 2 + dy * along, y: y + 0.5 + dy / 2 + dx * along };
}

/** @param {Edge[]} edges */
export function strokes(edges) {
  return edges.map((edge) => through([onEdge(edge, -0.5), onEdge(edge, 0.5)]));
}
