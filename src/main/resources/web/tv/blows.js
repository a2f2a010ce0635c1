// The blows of one step, large and for a moment: who, the die, hit or miss, and the damage.
import { listen } from "../link.js";
import { camera, toScreen } from "../map/camera.js";
import { pieceOf } from "../map/figures.js";
import { box, face, line } from "../parts.js";
import { h } from "../preact.js";
import { redraw } from "../screen.js";

/** @type {Wire.Blows | null} */
let shown = null;
let timer = 0;

listen((news) =>
  news.forEach((each) => {
    if (each.kind === "Struck") {
      shown = each.blows;
      clearTimeout(timer);
      timer = setTimeout(() => {
        shown = null;
        redraw();
      }, shown.stay);
    }
  }),
);

/** It keeps to the half of the map that the blows are not in. @param {Wire.Scene} scene */
export function blowScene(scene) {
  if (!shown) return null;
  const { lines: blows, between } = shown;
  const struck = pieceOf(scene, blows[0].about[blows[0].about.length - 1]);
  /** @param {string} id */
  const tokenOf = (id) =>
    [...scene.pieces.map(({ token }) => token), ...scene.elsewhere].find((token) => token.id === id);
  return h(
    "div",
    {
      key: timer,
      class: `blows${struck && toScreen(struck.spot).y > camera.height / 2 ? " high" : ""}${blows.length > 3 ? " many" : ""}`,
    },
    blows.map(({ tone, about, harm, die }, at) => {
      const attacker = about.length > 1 ? tokenOf(about[0]) : undefined;
      const target = tokenOf(about[about.length - 1]);
      const rolled = die > 0 && line("die", String(die));
      const attacks = attacker && attacker.portrait.team === "PARTY";
      return h(
        "div",
        { class: "blow " + tone.toLowerCase(), style: { animationDelay: between * at + "ms" } },
        attacker && face(attacker.portrait),
        line("name", attacker ? attacker.name : "Something"),
        attacks && rolled,
        line("verdict", tone === "MISS" ? "MISS" : harm ? "HIT −" + harm : "HIT"),
        !attacks && rolled,
        box("name right", target && target.name),
        target && face(target.portrait),
      );
    }),
  );
}
