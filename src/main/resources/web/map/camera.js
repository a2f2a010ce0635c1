// Which part of the map shows. It is held by its top left corner, so a panel that opens moves nothing under a finger.
import { clamp } from "../screen.js";

export const camera = { left: 0, top: 0, cell: 36, width: 1, height: 1, columns: 1, rows: 1, fitted: false };

/** @param {Wire.Point} point */
export function toScreen({ x, y }) {
  return { x: camera.left + x * camera.cell, y: camera.top + y * camera.cell };
}

/** Rounded, to keep messages short. @param {Wire.Point} pixel */
export function toMap({ x, y }) {
  return {
    x: Math.round((1000 * (x - camera.left)) / camera.cell) / 1000,
    y: Math.round((1000 * (y - camera.top)) / camera.cell) / 1000,
  };
}

/** As x, y, x, y… on the screen. @param {Wire.Point[]} points */
export function through(points) {
  /** @type {number[]} */
  const numbers = [];
  points.map(toScreen).forEach(({ x, y }) => numbers.push(x, y));
  return numbers;
}

/** @param {Wire.Point} cell */
export function middleOf({ x, y }, size = 1) {
  return { x: x + size / 2, y: y + size / 2 };
}

/** @param {Wire.Point} one @param {Wire.Point} other */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {Wire.Point} point @param {number} margin in pixels; below 0 to count what lies just outside */
export function isOnScreen(point, margin) {
  const { x, y } = toScreen(point);
  return x >= margin && y >= margin && x <= camera.width - margin && y <= camera.height - margin;
}

/** @param {Wire.Point} center @param {number} cell */
export function lookAt(center, cell) {
  Object.assign(camera, {
    cell,
    left: camera.width / 2 - center.x * cell,
    top: camera.height / 2 - center.y * cell,
    fitted: false,
  });
}

export function center() {
  return toMap({ x: camera.width / 2, y: camera.height / 2 });
}

export function wholeMapCell() {
  return Math.min(160, 0.98 * Math.min(camera.width / camera.columns, camera.height / camera.rows));
}

export function fit() {
  lookAt({ x: camera.columns / 2, y: camera.rows / 2 }, wholeMapCell());
  camera.fitted = true;
}

/** The middle of the screen stays on the map. @param {number} dx @param {number} dy */
export function panBy(dx, dy) {
  camera.left = clamp(camera.left + dx, camera.width / 2 - camera.columns * camera.cell, camera.width / 2);
  camera.top = clamp(camera.top + dy, camera.height / 2 - camera.rows * camera.cell, camera.height / 2);
  camera.fitted = false;
}

/** @param {number} factor @param {Wire.Point} pixel what lies there stays */
export function zoomAbout(factor, pixel) {
  const cell = clamp(camera.cell * factor, Math.min(12, 0.7 * wholeMapCell()), 160);
  const shrink = 1 - cell / camera.cell;
  camera.cell = cell;
  panBy((pixel.x - camera.left) * shrink, (pixel.y - camera.top) * shrink);
}

/** Pans so that no more of the screen lies beyond the map than must. */
export function fillScreen() {
  /** @param {number} from @param {number} spare the screen's pixels beyond the map's */
  const inside = (from, spare) => (spare > 0 ? clamp(from, 0, spare) : clamp(from, spare, 0));
  camera.left = inside(camera.left, camera.width - camera.columns * camera.cell);
  camera.top = inside(camera.top, camera.height - camera.rows * camera.cell);
}

/** Pans as little as will show the points. Where not all fit, the first does. @param {Wire.Point[]} points */
export function bringIntoView(points) {
  const fitted = camera.fitted;
  const margin = Math.min(2 * camera.cell, camera.width / 3, camera.height / 3);
  for (const point of [...points].reverse()) {
    if (!isOnScreen(point, camera.cell / 2)) {
      const { x, y } = toScreen(point);
      panBy(clamp(x, margin, camera.width - margin) - x, clamp(y, margin, camera.height - margin) - y);
    }
  }
  camera.fitted = fitted;
}
