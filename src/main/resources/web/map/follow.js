// Moves the camera when no finger does: a TV goes where the host says, and any other screen keeps the action in view.
import { connect, glass } from "../link.js";
import { redraw } from "../screen.js";
import { bringIntoView, camera, center, fillScreen, fit, lookAt, middleOf, wholeMapCell } from "./camera.js";
import { pieceOf } from "./figures.js";

/** Below this a cell is too small for a finger. */
const SMALLEST_CELL = 22;
const PHONE_CELL = 34;
const GLIDE = 420;

let followed = "";
let framed = "";
/** @type {{shot: Wire.TvDirectorShot, from: Wire.Point, cell: number, start: number} | null} */
let glide = null;

export function forgetCamera() {
  followed = framed = "";
  glide = null;
}

/** Shows one's own hero, or else whoever acts, large enough to play. @param {Wire.PagePlay} play */
export function lookAtHero({ scene, own }) {
  const away = scene.elsewhere.find(({ id }) => id === own[0]);
  const hero =
    pieceOf(scene, own[0]) ||
    (away && { spot: middleOf(away.cells, away.cells.columns) }) ||
    scene.pieces.find(({ token }) => token.acting) ||
    scene.pieces.find(({ token }) => token.portrait.team === "PARTY");
  fit();
  if (hero) {
    const cell = Math.max(PHONE_CELL, camera.cell);
    /** No more of the screen lies beyond the map than must. @param {number} at @param {number} pixels @param {number} cells */
    const inside = (at, pixels, cells) =>
      pixels / cell > cells ? cells / 2 : Math.max(pixels / cell / 2 - 1, Math.min(at, cells + 1 - pixels / cell / 2));
    lookAt(
      { x: inside(hero.spot.x, camera.width, camera.columns), y: inside(hero.spot.y, camera.height, camera.rows) },
      cell,
    );
  }
}

/** @param {Wire.PagePlay} play @param {boolean} motion */
export function follow(play, motion) {
  const { scene, controls, shot } = play;
  if (shot) return direct(shot, motion);
  const frame = [scene.party.place, camera.columns, camera.rows, innerWidth].join();
  if (frame !== framed) {
    framed = frame;
    if (wholeMapCell() >= SMALLEST_CELL) fit();
    else lookAtHero(play);
  }
  const about = controls && controls.panel ? controls.panel.head.about : [];
  const acting = controls && controls.dock.acting;
  // A bystander who may move has their own business.
  const free = controls && play.own.some((id) => id !== acting && controls.movable.includes(id));
  const spots = (about.length ? about : acting && !free ? [acting] : play.own)
    .map((id) => pieceOf(scene, id))
    .filter((piece) => piece !== undefined)
    .map((piece) => piece.spot);
  const next = JSON.stringify([spots, camera.width, camera.height]);
  if (next !== followed) {
    followed = next;
    // An upright screen has room to show the whole map above a panel.
    if (camera.fitted && (innerWidth < innerHeight || !(controls && controls.panel))) fit();
    if (!camera.fitted) fillScreen();
    bringIntoView(spots);
  }
}

/** @param {Wire.TvDirectorShot} shot @param {boolean} motion */
function direct(shot, motion) {
  if (glass.width !== camera.width || glass.height !== camera.height) {
    Object.assign(glass, { width: camera.width, height: camera.height });
    connect();
  }
  if (!glide || glide.shot !== shot)
    glide = { shot, from: center(), cell: camera.cell, start: glide && motion ? performance.now() : -GLIDE };
  const time = Math.min(1, (performance.now() - glide.start) / GLIDE);
  /** @param {number} from @param {number} to */
  const between = (from, to) => to + (from - to) * (1 - time * time * (3 - 2 * time));
  lookAt(
    { x: between(glide.from.x, shot.center.x), y: between(glide.from.y, shot.center.y) },
    between(glide.cell, shot.cellPixels),
  );
  if (time < 1) redraw();
}
