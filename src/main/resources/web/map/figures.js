// Where each token is drawn: on its cells, under a finger, at the end of a planned move, or on its way.
import { isSettled } from "../link.js";
import { clamp, redraw } from "../screen.js";
import { distance, isOnScreen, middleOf, camera } from "./camera.js";
import { drawToken, isOut } from "./token.js";

/** @typedef {{points: Wire.Point[], start: number, millis: number}} Walk */

/** What this screen's own finger does to a token. It lasts until the host has answered. @type {{id: string, at?: Wire.Point, facing?: Wire.Facing, lifted?: boolean} | null} */
let handled = null;
/** @type {Map<string, Walk>} */
const walks = new Map();

/** @param {typeof handled} next */
export function handle(next) {
  handled = next;
  redraw();
}

export function forgetFigures() {
  walks.clear();
  handled = null;
}

/** @param {Walk} walk */
function along({ points, start, millis }) {
  const time = millis ? clamp((performance.now() - start) / millis, 0, 1) : 1;
  if (time === 1) return points[points.length - 1];
  redraw();
  const legs = time * time * (3 - 2 * time) * (points.length - 1);
  const leg = Math.min(Math.floor(legs), points.length - 2);
  const [from, to] = points.slice(leg);
  return { x: from.x + (to.x - from.x) * (legs - leg), y: from.y + (to.y - from.y) * (legs - leg) };
}

/** Walks a token along the route that it took, unless this screen dragged it there. Gives the time that takes. @param {Wire.ScenePiece} piece @param {Wire.Cell[]} route */
export function walk({ token, spot }, route) {
  if (route.length < 2 || (handled && handled.id === token.id)) return 0;
  const millis = Math.min(1400, 160 + 75 * route.length);
  walks.set(token.id, {
    points: [...route.slice(0, -1).map((cell) => middleOf(cell, token.cells.columns)), spot],
    start: performance.now(),
    millis,
  });
  return millis;
}

/** @param {import("./pen.js").Pen} pen @param {Wire.PagePlay} play @param {boolean} motion */
export function drawFigures(pen, { scene, live, controls, own: heroes }, motion) {
  if (handled && handled.lifted && isSettled()) handled = null;
  const drags = live.drag ? [live.drag, ...live.alongside] : live.alongside;
  const placed = scene.pieces.map((piece) => {
    const { token } = piece;
    const own = handled && handled.id === token.id ? handled : null;
    const plan = drags.find((drag) => drag.who === token.id);
    const held = (own && own.at) || (plan && plan.spot);
    const goal = held || piece.spot;
    let way = walks.get(token.id);
    if (!way || distance(way.points[way.points.length - 1], goal) > 0) {
      way = {
        points: [way ? along(way) : goal, goal],
        start: performance.now(),
        millis: !way || !motion || own ? 0 : held ? 70 : 150,
      };
      walks.set(token.id, way);
    }
    if (held)
      pen.faint(0.45, () =>
        drawToken(pen, { ...piece, token: { ...token, acting: false, bystander: true, badges: [] } }, piece.spot, {}),
      );
    const how = {
      held: Boolean(held),
      own: heroes.includes(token.id),
      facing: (own && own.facing) || (plan && plan.facing),
      selected: Boolean(controls && controls.selected.includes(token.id)),
    };
    return {
      piece,
      at: along(way),
      how,
      order: held ? 4 : /UNDER|ABOVE/.test(token.perch.level) ? 3 : isOut(token) ? 0 : token.acting ? 2 : 1,
    };
  });
  if (walks.size > placed.length)
    walks.forEach((_, id) => placed.some(({ piece }) => piece.token.id === id) || walks.delete(id));
  for (const { piece, at, how } of placed.sort((one, other) => one.order - other.order)) {
    if (isOnScreen(at, -camera.cell * piece.token.cells.columns)) drawToken(pen, piece, at, how);
  }
}

/** @param {Wire.Scene} scene @param {string} id */
export function pieceOf(scene, id) {
  return scene.pieces.find((piece) => piece.token.id === id);
}
