// What one finger does in place of the usual gestures. Two still pan and zoom.
import { page, send } from "../link.js";
import { clamp } from "../screen.js";
import { camera, distance, middleOf, panBy, through, toMap, toScreen } from "./camera.js";
import { COLORS } from "./pen.js";

/** @typedef {import("./gestures.js").Tool} Tool */

/** What fits in one message. */
const MOST_POINTS = 150;

const cancelled = () => send({ kind: "Cancel" });

/** The middle of the cell under a pixel, or of the nearest on the map. @param {Wire.Point} pixel */
function snapped(pixel) {
  return middleOf({
    x: clamp(Math.floor(toMap(pixel).x), 0, camera.columns - 1),
    y: clamp(Math.floor(toMap(pixel).y), 0, camera.rows - 1),
  });
}

/** Aims the open card, by a tap or by a drag from its aim or its caster. Any other drag pans. @type {Tool} */
export function aim(pressed) {
  const area = page && page.play && page.play.live.area;
  const handles = area ? [area.from, area.at ? middleOf(area.at) : area.from] : [];
  if (!handles.some((at) => distance(toScreen(at), pressed) < Math.max(32, camera.cell)))
    return placer((at) => send({ kind: "Aim", at, lifted: true }))(pressed);
  let over = snapped(pressed);
  send({ kind: "Aim", at: toMap(pressed), lifted: false }, true);
  return {
    moved(pixel) {
      if (distance(snapped(pixel), over)) send({ kind: "Aim", at: toMap(pixel), lifted: false }, true);
      over = snapped(pixel);
    },
    ended: (pixel) => send({ kind: "Aim", at: toMap(pixel), lifted: true }),
    cancelled,
  };
}

/** A ruler stays until the next stroke; the other shapes stay on the map. @param {Wire.MarkShape} shape @returns {Tool} */
export function marker(shape) {
  return (pressed) => {
    const points = [snapped(pressed), snapped(pressed)];
    /** @param {boolean} keep */
    const draw = (keep) => send({ kind: "Draw", shape, points: [...points], keep }, !keep);
    return {
      moved(pixel) {
        if (distance(snapped(pixel), points[1])) {
          points[1] = snapped(pixel);
          draw(false);
        }
      },
      ended() {
        if (!distance(points[0], points[1])) cancelled();
        else if (shape !== "RULER") draw(true);
      },
      cancelled,
    };
  };
}

/** Until the finger lifts, only the GM sees where it has been. @param {Wire.Brush} brush @param {boolean} reveal @returns {Tool} */
export function fogBrush(brush, reveal) {
  return (pressed) => {
    let points = [snapped(pressed), snapped(pressed)];
    return {
      moved(pixel) {
        if (brush === "RECTANGLE") points[1] = snapped(pixel);
        else if (distance(snapped(pixel), points[points.length - 1])) points = [...points, snapped(pixel)];
      },
      ended() {
        for (let from = 0; from < points.length - 1; from += MOST_POINTS - 1)
          send({ kind: "Sweep", brush, stroke: points.slice(from, from + MOST_POINTS), reveal });
      },
      cancelled() {},
      draw: (pen) =>
        pen.faint(0.4, () => {
          const [x, y, toX, toY] = through(points);
          const { cell } = camera;
          if (brush === "RECTANGLE")
            pen
              .rectangle(
                Math.min(x, toX) - cell / 2,
                Math.min(y, toY) - cell / 2,
                Math.abs(toX - x) + cell,
                Math.abs(toY - y) + cell,
              )
              .fill(COLORS.accent);
          else pen.lines([[x - 0.1, y, ...through(points)]]).stroke(COLORS.accent, cell * (brush === "LARGE" ? 5 : 1));
        }),
    };
  };
}

/** A tap picks a place, and a drag still pans. @param {(at: Wire.Point) => void} picked @returns {Tool} */
export function placer(picked) {
  return (pressed) => {
    let last = pressed;
    return {
      moved(pixel) {
        if (last !== pressed || distance(pixel, pressed) > 10) {
          panBy(pixel.x - last.x, pixel.y - last.y);
          last = pixel;
        }
      },
      ended: () => last === pressed && picked(toMap(pressed)),
      cancelled() {},
    };
  };
}
