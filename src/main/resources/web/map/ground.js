// The ground, in squares that the host has painted with the fog already in them.
import { loadImage } from "../art.js";
import { address, page, request } from "../link.js";
import { pause, redraw } from "../screen.js";
import { camera, toMap } from "./camera.js";

/** @typedef {{scale: number, x: number, y: number}} Place */
/** @typedef {Place & {image: HTMLImageElement, tag: string, ground: number}} Square */

const SIDE = 256;
/** Pixels to a cell, as the host paints them. */
const SCALES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192];
/** Beyond those on the screen. A phone's browser ends a page that holds too many. */
const MOST_SPARE = 80;
/** A browser opens six lines to a host, and the table needs the others. */
const AT_ONCE = 3;

/** The least lately drawn come first. @type {Map<string, Square>} */
const squares = new Map();
let fetching = false;
let zoom = { cell: 0, since: 0 };

/** @param {Place} place */
const keyOf = ({ scale, x, y }) => `${scale} ${x} ${y}`;

export function forgetGround() {
  squares.clear();
}

/** Whether all that shows is as the host has it. */
export function isPainted() {
  return !fetching;
}

/** Row by row. @param {Wire.Block} extent @param {number} density */
function placesOnScreen(extent, density) {
  // No more than a TV's worth of pixels, however fine the screen.
  const needed = 0.8 * camera.cell * Math.min(density, Math.sqrt(3e6 / (camera.width * camera.height)));
  const scale = SCALES.find((each) => each >= needed) || SCALES[SCALES.length - 1];
  const from = toMap({ x: 0, y: 0 });
  const to = toMap({ x: camera.width, y: camera.height });
  /** @param {number} cells */
  const index = (cells) => Math.floor((cells * scale) / SIDE);
  const places = [];
  for (let y = index(Math.max(from.y, extent.y)); y <= index(Math.min(to.y, extent.y + extent.rows)); y++) {
    for (let x = index(Math.max(from.x, extent.x)); x <= index(Math.min(to.x, extent.x + extent.columns)); x++)
      places.push({ scale, x, y });
  }
  return places;
}

/** @param {import("./pen.js").Pen} pen @param {Wire.Scene} scene @param {number} density the screen's pixels to one of the page's */
export function drawGround(pen, scene, density) {
  const places = placesOnScreen(scene.extent, density);
  const own = places.map((place) => squares.get(keyOf(place)));
  pen.rectangle(0, 0, camera.width, camera.height).fill(scene.surround);
  /** On whole pixels, or seams would show. @param {number} pixels */
  const snap = (pixels) => Math.round(pixels * density) / density;
  // Squares of other scales stand in until the right ones have come.
  for (const square of own.every(Boolean) ? own : [...squares.values(), ...own]) {
    if (square) {
      const side = (SIDE / square.scale) * camera.cell;
      const [x, y] = [camera.left + square.x * side, camera.top + square.y * side];
      pen.ink.drawImage(square.image, snap(x), snap(y), snap(x + side) - snap(x), snap(y + side) - snap(y));
    }
  }
  own.forEach((square) => square && keep(square));
  [...squares.keys()].slice(0, -places.length - MOST_SPARE).forEach((key) => squares.delete(key));
  if (camera.cell !== zoom.cell) zoom = { cell: camera.cell, since: squares.size ? performance.now() : 0 };
  if (!fetching && own.some((square) => !square || square.ground !== scene.ground)) {
    fetching = true;
    (performance.now() - zoom.since < 120 ? pause(60) : refresh(places, scene))
      .catch(() => pause(700))
      .then(() => {
        fetching = false;
        redraw();
      });
  }
}

/** @param {Square} square */
function keep(square) {
  squares.delete(keyOf(square));
  squares.set(keyOf(square), square);
}

/** Asks for the squares' tags, and fetches only those whose pixels differ. @param {Place[]} places @param {Wire.Scene} scene */
async function refresh(places, { sheet, ground }) {
  const [first, last] = [places[0], places[places.length - 1]];
  const { status, body } = await request(
    address("/tags", { ...first, columns: last.x - first.x + 1, rows: last.y - first.y + 1 }),
  );
  if (status !== 200) throw new Error(body.refusal);
  /** @type {(Place & {tag: string})[]} */
  const wanted = places.map((place, at) => ({ ...place, tag: body[at] }));
  const fetchInTurn = async () => {
    for (let next = wanted.shift(); next; next = wanted.shift()) {
      const { tag, ...place } = next;
      const old = squares.get(keyOf(place));
      const image = old && old.tag === tag ? old.image : await loadImage(address("/square", place) + "&tag=" + tag);
      const now = page && page.play && page.play.scene;
      if (!now || now.sheet !== sheet) return;
      // If the ground has changed meanwhile, the pixels may be newer than their tag.
      keep({ ...place, image, ground, tag: now.ground === ground ? tag : "" });
      redraw();
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
  squares.forEach((square, key) => square.ground !== ground && square.scale !== first.scale && squares.delete(key));
}
