// A token under a finger. It follows at once; the host is told of each new cell, and answers with the route.
import { page, send } from "../link.js";
import { redraw } from "../screen.js";
import { camera, distance, middleOf, panBy, toMap, toScreen } from "./camera.js";
import { handle } from "./figures.js";
import { COLORS } from "./pen.js";

const EDGE = 20;

/** @param {Wire.Point} pixel */
const isOnMap = ({ x, y }) => x >= 0 && y >= 0 && x <= camera.width && y <= camera.height;

/**
 * @param {Wire.Token} token @param {Wire.Point} pressed @param {Wire.TouchTiming} timing
 * @returns {import("./gestures.js").Stroke}
 */
export function carry({ id, cells }, pressed, timing) {
  const home = middleOf(cells, cells.columns);
  // A small token jumps under the finger, so the cell touched is the cell meant; a large one keeps its grip.
  const grip = cells.columns === 1 ? { x: 0, y: 0 } : { x: home.x - toMap(pressed).x, y: home.y - toMap(pressed).y };
  /** @type {Wire.Cell[]} */
  let waypoints = [];
  let [finger, center, told] = [pressed, home, home];
  let over = { x: cells.x, y: cells.y, floor: 0 };
  let restingSince = performance.now();
  let [leftWaypoint, rested] = [false, false];
  let lastFrame = restingSince;

  const plan = () => page && page.play && page.play.live.drag;
  /** @param {boolean} dropped */
  const tell = (dropped) => send({ kind: "Carry", token: id, waypoints, center: told, dropped }, !dropped);
  /** A slanting wall may part a cell, so the host hears of halves. @param {Wire.Point} point */
  const half = ({ x, y }) => `${Math.floor(2 * x)} ${Math.floor(2 * y)}`;

  /** @param {Wire.Point} pixel */
  function moved(pixel) {
    finger = pixel;
    center = { x: toMap(pixel).x + grip.x, y: toMap(pixel).y + grip.y };
    handle({ id, at: center });
    const cell = {
      x: Math.floor(center.x + 0.5 - cells.columns / 2),
      y: Math.floor(center.y + 0.5 - cells.columns / 2),
      floor: 0,
    };
    if (distance(cell, over) > 0) {
      over = cell;
      restingSince = performance.now();
      rested = false;
      takeBackWaypoints();
    }
    if (half(center) !== half(told)) {
      told = center;
      tell(false);
    }
  }

  function takeBackWaypoints() {
    const last = waypoints[waypoints.length - 1];
    if (distance(over, cells) === 0) waypoints = [];
    else if (last && leftWaypoint && distance(over, last) === 0) waypoints = waypoints.slice(0, -1);
    else if (last && distance(over, last) >= 2) leftWaypoint = true;
  }

  /** At the screen's edge, more of the map slides in. */
  function scroll() {
    const step = Math.min(0.45, camera.width / 1800) * Math.min(50, performance.now() - lastFrame);
    lastFrame = performance.now();
    /** @param {number} at @param {number} from @param {number} length @param {number} room */
    const push = (at, from, length, room) =>
      at < EDGE && from < 0 ? step : at > room - EDGE && from + length * camera.cell > room ? -step : 0;
    const [dx, dy] = [
      push(finger.x, camera.left, camera.columns, camera.width),
      push(finger.y, camera.top, camera.rows, camera.height),
    ];
    if (dx || dy) {
      panBy(dx, dy);
      moved(finger);
    }
  }

  function cancelled() {
    send({ kind: "LetGo", token: id });
    handle(null);
  }

  /** A rest takes the stairs, or sets a waypoint. @param {import("./pen.js").Pen} pen */
  function rest(pen) {
    const drag = plan();
    if (
      !drag ||
      rested ||
      !(drag.way || (drag.line.length && !drag.forecast && !drag.refusal && waypoints.length < timing.mostWaypoints))
    ) {
      restingSince = performance.now();
      return;
    }
    const { shows, full } = drag.way ? timing.stairs : timing.waypoint;
    const share = (performance.now() - restingSince - shows) / (full - shows);
    if (share >= 1) {
      rested = true;
      leftWaypoint = false;
      waypoints = drag.way ? [] : [...waypoints, { x: drag.end.x, y: drag.end.y, floor: 0 }];
      if (drag.way) send({ kind: "Rest", token: id });
      else tell(false);
    } else if (share > 0) {
      pen.ink.beginPath();
      pen.ink.arc(
        toScreen(drag.spot).x,
        toScreen(drag.spot).y,
        Math.max(38, 0.8 * camera.cell),
        -Math.PI / 2,
        Math.PI * (2 * share - 0.5),
      );
      pen.stroke(COLORS.text, 5);
    }
  }

  return {
    moved,
    ended(pixel) {
      // Over the dock or the turn order, nobody can see where the token would land.
      if (!isOnMap(pixel)) return cancelled();
      tell(true);
      handle({ id, at: center, lifted: true });
    },
    cancelled,
    draw(pen) {
      if (isOnMap(finger)) scroll();
      rest(pen);
      redraw();
    },
    holdsOn: true,
  };
}
