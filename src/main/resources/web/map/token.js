// One figure on the map. Its body is drawn for a cell of 48 pixels, and scaled.
import { camera, toScreen } from "./camera.js";
import { COLORS } from "./pen.js";
import { drawPortrait } from "./portrait.js";

/** @typedef {import("./pen.js").Pen} Pen */

/** @type {Wire.Facing[]} */
export const FACINGS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const RADIUS = 20.5;
const POINTERS = { PARTY: "#bddaf8", FOES: "#f0c8c2", NEUTRAL: "#e7eaef", OTHERS: "#dee9c2" };
const SHRINK = { HERE: 1, BELOW: 0.86, UNDER: 0.72, ABOVE: 0.72 };

/** @param {Wire.Token} token */
export function isOut({ pose }) {
  return pose === "OUT" || pose === "DEAD";
}

/** Clockwise from north, in radians. @param {Wire.Facing} facing */
export function bearing(facing) {
  return (FACINGS.indexOf(facing) * Math.PI) / 4;
}

/** @param {Pen} pen @param {Wire.ScenePiece} piece @param {Wire.Point} at @param {{facing?: Wire.Facing, held?: boolean, selected?: boolean, own?: boolean}} how */
export function drawToken(
  pen,
  { token, marks },
  at,
  { facing = token.facing, held = false, selected = false, own = false },
) {
  const { x, y } = toScreen(at);
  const level = held ? "HERE" : token.perch.level;
  const size = (Math.max(15, camera.cell * token.cells.columns) / 48) * SHRINK[level];
  pen.at(x, y, size, () => {
    if (token.perch.altitude) {
      pen.ink.beginPath();
      pen.ink.ellipse(5, 24, 19, 11, 0, 0, 2 * Math.PI);
      pen.fill(COLORS.void, 0.55);
    }
    if (token.acting)
      pen
        .circle(RADIUS + 3)
        .stroke("rgba(238, 241, 245, 0.45)", 7)
        .stroke(COLORS.text, 3.2);
    if (own) pen.circle(RADIUS + (token.acting ? 7 : 4)).cased(COLORS.gold, 3);
    drawFace(pen, token);
    if (!isOut(token)) {
      if (!token.bystander) drawLife(pen, token.life);
      if (token.points)
        pen.at(0, 0, 1, () => {
          pen.ink.rotate(bearing(facing));
          pen
            .lines([[0, -26, 9, -14.5, 0, -16, -9, -14.5]], true)
            .fill(token.acting ? COLORS.text : POINTERS[token.portrait.team])
            .stroke(COLORS.void, 1.4);
        });
    }
    drawSigns(pen, token, marks);
    if (level === "ABOVE" || level === "UNDER") {
      pen
        .circle(RADIUS + 6)
        .cased(COLORS.ink, 3, [6, 7])
        .circle(12, -20, -19)
        .fill(COLORS.ink);
      pen.icon(level === "ABOVE" ? "arrow-up-bold" : "arrow-down-bold", COLORS.bar, 20, -20, -19);
    }
    if (selected) pen.rectangle(-26, -26, 52, 52).stroke(COLORS.text, 2.5, [7, 6]);
  });
  if (token.perch.altitude && camera.cell >= 16)
    pen.pill("↑ " + token.perch.altitude, COLORS.ink, 9 * pen.scale, x, y - size * RADIUS * 0.8);
}

/** @param {Pen} pen @param {Wire.Token} token */
function drawFace(pen, token) {
  pen.faint(
    token.pose === "DEAD" ? 0.5 : token.pose === "OUT" ? 0.8 : token.hidden || token.bystander ? 0.62 : 1,
    () => {
      if (token.pose !== "UP") {
        // Tipped over and flattened, as a miniature is laid on its side.
        pen.ink.scale(1, 0.74);
        pen.ink.rotate(-0.49);
      }
      pen
        .circle(RADIUS + 1.5, 1.5, 2.5)
        .fill(COLORS.void, 0.4)
        .circle(RADIUS + 1.2)
        .fill(COLORS.void);
      drawPortrait(pen, token.portrait, RADIUS);
      if (token.acted) pen.circle(RADIUS + 1.2).fill(COLORS.bar, 0.5);
    },
  );
  if (token.pose === "DEAD") drawCross(pen, 12, COLORS.text);
  if (token.pose === "OUT") pen.sign("sleep", COLORS.text, 11, 8, -8);
}

/** @param {Pen} pen @param {number} arm @param {string} color */
export function drawCross(pen, arm, color) {
  pen
    .lines([
      [-arm, -arm, arm, arm],
      [-arm, arm, arm, -arm],
    ])
    .cased(color, 3.5);
}

/** @param {Pen} pen @param {number} life */
function drawLife(pen, life) {
  pen.lines([[-13, RADIUS, 13, RADIUS]]).stroke(COLORS.void, 6.5);
  if (life > 0)
    pen
      .lines([[-13, RADIUS, -13 + 26 * Math.min(1, life), RADIUS]])
      .stroke(life > 0.5 ? "#7ee08a" : life > 0.25 ? COLORS.gold : COLORS.foe, 3.8);
}

/** The top right has room for one sign, and the left for three badges. @param {Pen} pen @param {Wire.Token} token @param {string[]} marks */
function drawSigns(pen, token, marks) {
  if (token.hidden)
    pen
      .circle(RADIUS + 3)
      .stroke(COLORS.secret, 2, [3, 5])
      .sign("eye-off", COLORS.secret, 8.5, 15.5, -15.5);
  else if (token.pose === "DOWN" || token.torch)
    pen.sign(token.pose === "DOWN" ? "arrow-down-bold" : "fire", COLORS.gold, 8.5, 15.5, -15.5);
  else if (token.acted) pen.sign("check-bold", COLORS.dim, 8.5, 15.5, -15.5);
  token.badges.slice(0, 3).forEach(({ good }, at) => {
    const more = at === 2 && marks.length > 3;
    const y = 15 * at - 16;
    (good || more ? pen.circle(7.6, -16, y) : pen.rectangle(-23.4, y - 7, 14.8, 14))
      .fill(more ? COLORS.text : good ? COLORS.good : COLORS.bad)
      .stroke(COLORS.void, 1);
    pen.text(more ? "…" : marks[at], COLORS.void, 10.5, -16, y, 14);
  });
}
