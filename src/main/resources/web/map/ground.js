// The ground, in tiles that the host has painted. What is unexplored is not in them.
import { loadImage } from "../art.js";
import { address } from "../link.js";
import { pause, redraw } from "../screen.js";
import { camera, toMap } from "./camera.js";
import { meets } from "./cells.js";
import { css } from "./shade.js";

/** @typedef {{scale: number, x: number, y: number}} Place */
/** @typedef {Place & {image: HTMLImageElement | null, stale: boolean, coming: boolean}} Tile */

const SIDE = 256;
/** Pixels to a cell, as the host paints them. */
const SCALES = [1, 2, 4, 8, 16, 32, 64, 128];
/** Beyond those on the screen. A phone's browser ends a page that holds too many. */
const MOST_SPARE = 80;
/** A browser opens six lines to a host, and the table needs the others. */
const AT_ONCE = 3;

/** The least lately drawn come first. @type {Map<string, Tile>} */
const tiles = new Map();
let coming = 0;
let painted = false;
let zoom = { cell: 0, since: 0 };

export function forgetGround() {
  tiles.clear();
}

/** Marks the tiles that must be fetched again. @param {Wire.SceneTiles} before @param {Wire.SceneTiles} now */
export function followGround(before, now) {
  if (now.edition === before.edition) return;
  tiles.forEach((tile, key) => {
    // With the margin from which the host blends a picture into a tile's rim.
    if (now.edition !== before.edition + 1 || touches(now.changed, tile, 4 + tile.scale / 8)) tile.stale = true;
    if (!touches(now.painted, tile, 1)) tiles.delete(key);
  });
}

/** Whether all that shows is as the host has it. */
export function isPainted() {
  return painted;
}

/** @param {Wire.CellSet} cells @param {Place} place @param {number} margin in the tile's pixels */
function touches(cells, { scale, x, y }, margin) {
  /** @param {number} edge @param {number} outward */
  const cell = (edge, outward) => Math.floor((edge * SIDE + outward * margin) / scale);
  return meets(cells, cell(x, -1), cell(y, -1), cell(x + 1, 1), cell(y + 1, 1));
}

/** @param {Wire.SceneTiles} ground @param {number} density */
function tilesOnScreen(ground, density) {
  // No more than a TV's worth of pixels, however fine the screen.
  const needed = 0.7 * camera.cell * Math.min(density, Math.sqrt(3e6 / (camera.width * camera.height)));
  const scale = SCALES.find((each) => each >= needed) || SCALES[SCALES.length - 1];
  return tilesBetween(ground, scale, toMap({ x: 0, y: 0 }), toMap({ x: camera.width, y: camera.height }));
}

/** The whole map in one tile, or four for the largest. Wherever the camera jumps, it has something to show. @param {Wire.SceneTiles} ground */
function overview(ground) {
  const scale = Math.max(1, ...SCALES.filter((each) => each * Math.max(camera.columns, camera.rows) <= SIDE));
  return tilesBetween(ground, scale, { x: 0, y: 0 }, { x: camera.columns - 1, y: camera.rows - 1 });
}

/** @param {Wire.SceneTiles} ground @param {number} scale @param {Wire.Point} from @param {Wire.Point} to */
function tilesBetween({ extent, painted }, scale, from, to) {
  /** @param {number} cells */
  const index = (cells) => Math.floor((cells * scale) / SIDE);
  const shown = [];
  for (let y = index(Math.max(from.y, extent.y)); y <= index(Math.min(to.y, extent.y + extent.rows)); y++) {
    for (let x = index(Math.max(from.x, extent.x)); x <= index(Math.min(to.x, extent.x + extent.columns)); x++) {
      const key = `${scale} ${x} ${y}`;
      const tile = tiles.get(key) || { scale, x, y, image: null, stale: true, coming: false };
      if (tiles.delete(key) || touches(painted, tile, 1)) {
        tiles.set(key, tile);
        shown.push(tile);
      }
    }
  }
  return shown;
}

/** @param {import("./pen.js").Pen} pen @param {Wire.SceneTiles} ground @param {number} density the screen's pixels to one of the page's */
export function drawGround(pen, ground, density) {
  if (camera.cell !== zoom.cell) zoom = { cell: camera.cell, since: tiles.size ? performance.now() : 0 };
  const shown = tilesOnScreen(ground, density);
  const needed = [...new Set([...shown, ...overview(ground)])];
  pen.rectangle(0, 0, camera.width, camera.height).fill(css(ground.blank));
  /** On whole pixels, or seams would show. @param {number} pixels */
  const snap = (pixels) => Math.round(pixels * density) / density;
  // Tiles of other scales stand in until the right ones have come, the sharpest on top.
  const complete = shown.every(({ image }) => image);
  const standIns = complete ? [] : [...tiles.values()].sort((one, other) => one.scale - other.scale);
  for (const tile of [...standIns, ...shown]) {
    const side = (SIDE / tile.scale) * camera.cell;
    const [x, y] = [camera.left + tile.x * side, camera.top + tile.y * side];
    if (tile.image) pen.ink.drawImage(tile.image, snap(x), snap(y), snap(x + side) - snap(x), snap(y + side) - snap(y));
  }
  const spare = [...tiles].slice(0, tiles.size - needed.length);
  spare.forEach(([key, tile], at) => ((tile.stale && complete) || at < spare.length - MOST_SPARE) && tiles.delete(key));

  const wanted = needed.filter((tile) => tile.stale && !tile.coming);
  painted = !wanted.length && !coming;
  if (wanted.length && performance.now() - zoom.since < 120) pause(60).then(redraw);
  else wanted.slice(0, AT_ONCE - coming).forEach(() => fetchInTurn(wanted, ground.edition));
}

/** @param {Tile[]} wanted @param {number} edition keeps the browser from reusing an older picture */
async function fetchInTurn(wanted, edition) {
  coming++;
  for (let tile = wanted.shift(); tile; tile = wanted.shift()) {
    if (!tile.stale || tile.coming || !tiles.has(`${tile.scale} ${tile.x} ${tile.y}`)) continue;
    // A change meanwhile marks it stale again.
    Object.assign(tile, { stale: false, coming: true });
    try {
      tile.image = await loadImage(address("/square", { scale: tile.scale, x: tile.x, y: tile.y, edition }));
    } catch (_) {
      tile.stale = true;
      wanted.length = 0;
      await pause(700);
    }
    tile.coming = false;
    redraw();
  }
  coming--;
  redraw();
}
