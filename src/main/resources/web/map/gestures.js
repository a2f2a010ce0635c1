// Turns pointers into intents. One pointer leads; a second matters only once it moves, and then only as a pinch.
import { page, send } from "../link.js";
import { redraw } from "../screen.js";
import { camera, distance, panBy, toMap, zoomAbout } from "./camera.js";
import { carry } from "./carry.js";
import { handle } from "./figures.js";
import { FACINGS, bearing, isOut } from "./token.js";

/**
 * What one finger is doing, in pixels. One that holds on is not ended by a second finger.
 * @typedef {{moved: (pixel: Wire.Point) => void, ended: (pixel: Wire.Point) => void, cancelled: () => void,
 *   draw?: (pen: import("./pen.js").Pen) => void, holdsOn?: boolean}} Stroke
 * @typedef {(pressed: Wire.Point) => Stroke} Tool takes one finger's strokes in place of the usual gestures
 */

/** The map shows only while there is play. */
const timing = () => /** @type {Wire.PagePlay} */ (page && page.play).touch;
/** A quick tap need not ask for the token's reach. */
const GRAB = 130;
/** Half of the smallest target. */
const FINGER = 24;

/** The leader comes first. @type {Map<number, {start: Wire.Point, at: Wire.Point}>} */
const fingers = new Map();
/** @type {Stroke | null} */
export let stroke = null;

/** Where the leading finger is. */
export function finger() {
  return [...fingers.values()].map(({ at }) => at)[0];
}

/** Ends whatever is going on, with no effect. */
export function cancelGesture() {
  fingers.clear();
  if (stroke) stroke.cancelled();
  stroke = null;
}

/** The handlers for the map's canvas. @param {Tool | null} tool */
export function gestures(tool) {
  /** @param {MouseEvent} event */
  const pixelOf = (event) => {
    const { left, top } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  return {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      const at = pixelOf(event);
      // The first finger of a touch means that any others are gone, whether or not their lift was heard.
      if (event.isPrimary) cancelGesture();
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, { start: at, at });
      if (fingers.size === 1 && event.button === 0) stroke = (tool || press)(at);
      redraw();
    },
    /** @param {PointerEvent} event */
    onPointerMove: (event) => move(event.pointerId, pixelOf(event)),
    /** @param {PointerEvent} event */
    onPointerUp(event) {
      move(event.pointerId, pixelOf(event));
      if (stroke && [...fingers.keys()][0] === event.pointerId) {
        stroke.ended(pixelOf(event));
        stroke = null;
        fingers.clear();
      }
      fingers.delete(event.pointerId);
      redraw();
    },
    onPointerCancel: cancelGesture,
    /** @param {Event} event */
    onContextMenu: (event) => event.preventDefault(),
    /** @param {WheelEvent} event */
    onWheel(event) {
      event.preventDefault();
      zoomAbout(1.15 ** -Math.sign(event.deltaY), pixelOf(event));
      redraw();
    },
  };
}

/** @param {number} pointer @param {Wire.Point} at */
function move(pointer, at) {
  const own = fingers.get(pointer);
  if (!own) return;
  const from = own.at;
  const [leader, second] = fingers.values();
  own.at = at;
  if (stroke && own === leader) stroke.moved(at);
  else if (stroke && !stroke.holdsOn && distance(own.start, at) > timing().slop) {
    stroke.cancelled();
    stroke = null;
  } else if (!stroke && !second) panBy(at.x - from.x, at.y - from.y);
  else if (!stroke && (own === leader || own === second)) {
    const other = (own === leader ? second : leader).at;
    if (Math.min(distance(from, other), distance(at, other)) > 2 * timing().slop)
      zoomAbout(distance(at, other) / distance(from, other), { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 });
    panBy((at.x - from.x) / 2, (at.y - from.y) / 2);
  }
  redraw();
}

/** The token whose body or pointer a finger could drag from here. @param {Wire.Point} at */
function draggable(at) {
  const play = page && page.play;
  if (!play || !play.controls) return {};
  const { movable, turnable } = play.controls;
  /** The fallen give way to whoever stands over them. @param {Wire.ScenePiece} piece */
  const away = (piece) => distance(piece.spot, at) + (isOut(piece.token) ? 0.01 : 0);
  const [nearest] = play.scene.pieces
    .filter((piece) => away(piece) <= Math.max(piece.token.cells.columns / 2, FINGER / camera.cell))
    .sort((one, other) => away(one) - away(other));
  const squarely = nearest && away(nearest) <= nearest.token.cells.columns / 2 - 0.05;
  const pointer =
    squarely || camera.cell < FINGER
      ? undefined
      : play.scene.pieces.find(({ token, spot }) => {
          const [reach, angle] = [0.66 * token.cells.columns, bearing(token.facing)];
          return (
            token.points &&
            turnable.includes(token.id) &&
            distance({ x: spot.x + reach * Math.sin(angle), y: spot.y - reach * Math.cos(angle) }, at) <=
              Math.max(0.3, 16 / camera.cell)
          );
        });
  return {
    pointer,
    body: !pointer && nearest && movable.includes(nearest.token.id) ? nearest.token : undefined,
    hero: squarely && nearest.token.portrait.team === "PARTY" ? nearest.token : undefined,
  };
}

/** Not yet a tap, a hold or a drag. The host finds what a tap or a hold was on. @type {Tool} */
function press(pressed) {
  const touch = { at: toMap(pressed), cellPixels: camera.cell };
  const { body, pointer, hero } = draggable(touch.at);
  let grabbed = false;
  const grab = () => {
    if (body && !grabbed) send({ kind: "Grab", token: body.id });
    grabbed = true;
  };
  const timers = [
    setTimeout(grab, GRAB),
    setTimeout(() => {
      cancelGesture();
      send({ kind: "Hold", ...touch });
    }, timing().hold),
  ];
  const cancelled = () => {
    timers.forEach(clearTimeout);
    if (body && grabbed) send({ kind: "LetGo", token: body.id });
  };
  return {
    moved(pixel) {
      if (distance(pixel, pressed) <= timing().slop) return;
      timers.forEach(clearTimeout);
      stroke = body ? carry(body, pressed, timing()) : pointer ? turn(pointer) : null;
      if (stroke) {
        grab();
        stroke.moved(pixel);
      } else {
        // The host answers with the reason why that hero cannot be dragged.
        if (hero) send({ kind: "Grab", token: hero.id });
        panBy(pixel.x - pressed.x, pixel.y - pressed.y);
      }
    },
    ended() {
      cancelled();
      send({ kind: "Tap", ...touch });
    },
    cancelled,
  };
}

/** @param {Wire.ScenePiece} piece @returns {Stroke} */
function turn({ token, spot }) {
  let facing = token.facing;
  return {
    moved(pixel) {
      const { x, y } = toMap(pixel);
      facing = FACINGS[(8 + Math.round(Math.atan2(x - spot.x, spot.y - y) / (Math.PI / 4))) % 8];
      handle({ id: token.id, facing });
    },
    ended() {
      if (facing !== token.facing) send({ kind: "Turn", token: token.id, facing });
      handle({ id: token.id, facing, lifted: true });
    },
    cancelled: () => handle(null),
    holdsOn: true,
  };
}
