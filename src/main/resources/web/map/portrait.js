// A figure's round picture in its side's ring: plain for the party, toothed for foes, broken or doubled for the rest.
import { artOf } from "../art.js";
import { COLORS } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */

export const TEAMS = { PARTY: COLORS.accent, FOES: COLORS.foe, NEUTRAL: "#d5d9e0", OTHERS: "#b9d84a" };

/** Centered on the origin. @param {Pen} pen @param {Wire.Portrait} portrait @param {number} radius */
export function drawPortrait(pen, portrait, radius) {
  const art = artOf(portrait);
  pen.at(0, 0, radius / 100, () => {
    pen.circle(90).fill(COLORS.panel);
    if (!art) pen.text(portrait.initials, COLORS.text, 75, 0, 0, 127);
    else if (typeof art === "string") pen.icon(portrait.art, COLORS.text, 109);
    else
      pen.at(0, 0, 1, () => {
        const side = Math.min(art.width, art.height);
        pen.circle(78).ink.clip();
        // Faces are nearer the top of a tall picture.
        pen.ink.drawImage(art, (art.width - side) / 2, (art.height - side) / 4, side, side, -78, -78, 156, 156);
      });
    drawRing(pen, portrait.team);
    if (art && portrait.number) {
      pen.circle(39, 52, 52).fill(COLORS.text).stroke(COLORS.bar, 6);
      pen.text(portrait.number, COLORS.bar, 74 - 13 * portrait.number.length, 52, 52);
    }
  });
}

/** @param {Pen} pen @param {Wire.PortraitTeam} team */
function drawRing(pen, team) {
  const color = TEAMS[team];
  if (team === "FOES") {
    const teeth = [];
    for (let i = 0; i < 28; i++)
      teeth.push((i % 2 ? 90 : 104) * Math.sin((Math.PI * i) / 14), (i % 2 ? 90 : 104) * Math.cos((Math.PI * i) / 14));
    pen.lines([teeth], true).ink.moveTo(77, 0);
    pen.ink.arc(0, 0, 77, 0, 2 * Math.PI);
    pen.fill(color);
  } else if (team === "OTHERS") {
    pen.circle(95).stroke(color, 8).circle(80).stroke(color, 8);
  } else {
    pen.circle(88.5).stroke(color, 21, team === "NEUTRAL" ? [48.6, 20.9] : [], "butt");
  }
}
