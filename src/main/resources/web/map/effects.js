// What shows for a moment: shots, blasts, hits, misses and pings.
import { redraw } from "../screen.js";
import { camera, distance, middleOf, through, toScreen } from "./camera.js";
import { pieceOf, walk } from "./figures.js";
import { COLORS } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {{start: number, millis: number, beneath: boolean, draw: (pen: Pen, age: number) => void}} Effect */

const FLASH = 1900;
/** @type {Partial<Record<Wire.LogLineTone, string>>} */
const TONES = { HIT: COLORS.bad, FALL: COLORS.gold, HEAL: COLORS.good };

/** @type {Effect[]} */
let effects = [];

/** @param {number} delay @param {number} millis @param {Effect["draw"]} draw */
function start(delay, millis, draw, beneath = false) {
  effects = [...effects.filter(isAlive), { start: performance.now() + delay, millis, beneath, draw }];
  redraw();
}

/** @param {Effect} effect */
const isAlive = (effect) => performance.now() < effect.start + effect.millis;

/** @param {number} age @param {number} millis @param {number} from */
const grown = (age, millis, from) => 1 - (1 - from) * (1 - Math.min(1, age / millis)) ** 2;

export function forgetEffects() {
  effects = [];
}

/** @param {Pen} pen @param {boolean} beneath the tokens @param {boolean} motion */
export function drawEffects(pen, beneath, motion) {
  effects = effects.filter(isAlive);
  for (const effect of effects.filter((each) => each.beneath === beneath)) {
    const age = performance.now() - effect.start;
    if (age >= 0)
      pen.faint(effect.millis < FLASH ? 1 : Math.max(0, Math.min(1, (effect.millis - age) / 250)), () =>
        effect.draw(pen, motion ? age : 599),
      );
    redraw();
  }
}

/** @param {Wire.Point} at */
export function ping(at) {
  start(0, FLASH, (pen, age) => {
    const { x, y } = toScreen(at);
    const radius = Math.max(44 * pen.scale, 1.3 * camera.cell) * grown(age % 600, 600, 0.2);
    pen.circle(6 * pen.scale, x, y).fill(COLORS.gold);
    [0.5, 1].forEach((share) => pen.circle(radius * share, x, y).cased(COLORS.gold, 4 * pen.scale));
  });
}

/** Acts out one step: walks, shots, blasts and blows, one after the other. @param {Wire.LogLine[]} lines @param {Wire.Scene} scene @param {boolean} motion */
export function enact(lines, scene, motion) {
  /** @type {Wire.ScenePiece[]} */
  const struck = [];
  let delay = 0;
  let blasted = false;
  for (const line of lines) {
    const actor = pieceOf(scene, line.about[0]);
    const target = pieceOf(scene, line.about[line.about.length - 1]);
    const blow = line.tone === "HIT" || line.tone === "MISS";
    if (line.area) {
      delay += actor && motion ? shoot(actor.spot, line.area.axis.from, delay) : 0;
      bloom(
        line.area,
        lines.every((other) => other.tone !== "HEAL"),
        delay,
      );
      blasted = true;
    }
    if (actor && motion) delay = Math.max(delay, walk(actor, line.route));
    if (target && (blow || line.tone === "FALL" || line.flash) && !(blasted && line.tone === "HIT" && !line.harm)) {
      const row = struck.filter((other) => other === target).length;
      const when = delay + 250 * row;
      struck.push(target);
      flash(
        line,
        target.token.cells,
        row,
        when + (actor && motion && blow && !blasted ? shoot(actor.spot, target.spot, when) : 0),
      );
    }
  }
}

/** Gives the time that it is in the air. @param {Wire.Point} from @param {Wire.Point} to @param {number} delay */
function shoot(from, to, delay) {
  const cells = distance(from, to);
  if (cells < 2.5) return 0;
  const millis = Math.min(450, 140 + 22 * cells);
  start(delay, millis, (pen, age) => {
    /** @param {number} length in cells */
    const tail = (length) =>
      pen.lines([
        through(
          [Math.max(0, age / millis - length / cells), age / millis].map((share) => ({
            x: from.x + (to.x - from.x) * share,
            y: from.y + (to.y - from.y) * share,
          })),
        ),
      ]);
    pen.faint(0.35, () => tail(1.8).stroke(COLORS.gold, 7 * pen.scale));
    tail(0.9).stroke(COLORS.text, 3 * pen.scale);
  });
  return millis;
}

/** Fire if it harms, and a pale light if not. @param {Wire.Template} area @param {boolean} harms @param {number} delay */
function bloom({ shape, axis }, harms, delay) {
  const [core, body, edge] = harms
    ? ["255, 246, 200", "255, 174, 43", "216, 52, 15"]
    : ["255, 255, 255", "143, 232, 255", "63, 140, 255"];
  const reach = distance(axis.from, axis.to);
  const heading = Math.atan2(axis.to.y - axis.from.y, axis.to.x - axis.from.x);
  const spread = { CIRCLE: Math.PI, SQUARE: Math.PI, CONE: 0.4, LINE: 0 }[shape];
  start(
    delay,
    FLASH,
    (pen, age) =>
      pen.at(toScreen(axis.from).x, toScreen(axis.from).y, camera.cell * grown(age, 380, 0.08), () => {
        for (let puff = 0; puff < 60; puff++) {
          const out = 0.88 * Math.sqrt(1 - puff / 60);
          const angle = heading + spread * (2 * ((puff * 0.618) % 1) - 1);
          const [x, y, radius] = [
            reach * out * Math.cos(angle),
            reach * out * Math.sin(angle),
            shape === "LINE" ? 0.7 : 0.3 + 0.3 * reach,
          ];
          const glow = pen.ink.createRadialGradient(x, y, 0, x, y, radius);
          [`${out > 0.6 ? body : core}, 0.8`, `${out > 0.6 ? edge : body}, 0.5`, `${edge}, 0`].forEach((color, stop) =>
            glow.addColorStop(stop / 2, `rgba(${color})`),
          );
          pen.circle(radius, x, y).fill(glow);
        }
      }),
    true,
  );
}

/** A star for a hit, a broken ring for a miss, and a whole one for the rest. @param {Wire.LogLine} line @param {Wire.Block} cells @param {number} row how many came before it over the same figure @param {number} delay */
function flash({ tone, flash: words }, cells, row, delay) {
  const color = TONES[tone] || COLORS.text;
  start(delay, FLASH, (pen, age) => {
    const { x, y } = toScreen(middleOf(cells, cells.columns));
    const radius = Math.max(16, camera.cell * cells.columns * 0.62);
    const [width, size] = [3.5 * pen.scale, 22 * pen.scale];
    pen.at(x, y, radius * grown(age, 220, 0.4), () => {
      const rays = Array.from({ length: 12 }, (_, i) => {
        const [dx, dy, far] = [Math.cos((i * Math.PI) / 6), Math.sin((i * Math.PI) / 6), i % 2 ? 1.35 : 1.7];
        return [dx, dy, far * dx, far * dy];
      });
      if (tone === "HIT") pen.lines(rays);
      else pen.circle(1.1);
    });
    pen.cased(color, width, tone === "MISS" ? [width, 3 * width] : []);
    const lift = 0.55 * radius + 1.7 * size * row;
    if (words) pen.pill(words, color, size * grown(age, 180, 0.5), x, y > lift + size ? y - lift : y + lift);
  });
}
