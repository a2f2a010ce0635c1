// The small things that every panel is made of. All words go into the page as text.
import { ICON_BOX, artOf, outline } from "./art.js";
import { send } from "./link.js";
import { Pen } from "./map/pen.js";
import { drawPortrait } from "./map/portrait.js";
import { h } from "./preact.js";
import { say } from "./screen.js";

/** @typedef {import("./preact.js").ComponentChildren} Part */
/** @typedef {{key: string, title: string, body: Part, footer?: Part, close?: () => void}} Panel */

/** @param {string} style @param {...Part} children */
export function box(style, ...children) {
  return h("div", { class: style }, ...children);
}

/** Nothing for no words. @param {string} style @param {string} words */
export function line(style, words) {
  return words ? box(style, words) : null;
}

/** @param {string} name */
export function icon(name) {
  return h(
    "svg",
    { class: "icon", viewBox: `0 0 ${ICON_BOX} ${ICON_BOX}`, "aria-hidden": true },
    h("path", { d: outline(name) || "" }),
  );
}

/** @param {string} label @param {() => void} tapped @param {string} [style] @param {string} [picture] an icon's name */
export function button(label, tapped, style = "", picture = "") {
  return h(
    "button",
    { class: style, onClick: tapped, "aria-label": label },
    picture && icon(picture),
    h("span", null, label),
  );
}

/** A button that sends something to the host. @param {string} label @param {import("./link.js").Message} body @param {string} [style] @param {string} [picture] */
export function sender(label, body, style, picture) {
  return button(label, () => send(body), style, picture);
}

/** A wide button with a note under its label. @param {string} label @param {string} note @param {Part} picture @param {() => void} tapped @param {string} [style] */
export function row(label, note, picture, tapped, style = "") {
  return h(
    "button",
    { class: "row " + style, onClick: tapped, "aria-label": label },
    picture,
    box("wide", line("strong", label), line("dim small", note)),
  );
}

/** @param {Wire.Action} action */
export function take(action) {
  send({ kind: "Take", action });
}

/** @param {Wire.Offer} offer */
export function offerRow(offer) {
  return row(
    offer.label,
    offer.refusal || offer.price,
    offer.icon && icon(offer.icon),
    () => take(offer.action),
    offer.refusal && "refused",
  );
}

/**
 * @template {string} Id
 * @param {{id: Id, label: string, note?: string, refusal?: string}[]} options @param {Id[]} chosen @param {(id: Id) => void} tapped
 */
export function chips(options, chosen, tapped) {
  return box(
    "chips",
    options.map(({ id, label, note, refusal }) =>
      h(
        "button",
        {
          class: chosen.includes(id) ? "on" : refusal ? "refused" : "",
          "aria-label": label,
          "aria-pressed": chosen.includes(id),
          onClick: () => (refusal && !chosen.includes(id) ? say(refusal) : tapped(id)),
        },
        box("wide", label, line("dim small", note || "")),
      ),
    ),
  );
}

/** Drawn as on the map, by the same hand. @param {Wire.Portrait} portrait */
export function face(portrait) {
  const pixels = 192;
  const look = JSON.stringify(portrait) + Boolean(artOf(portrait));
  /** @param {HTMLCanvasElement | null} canvas */
  const ref = (canvas) => {
    if (canvas && canvas.dataset.look !== look) {
      canvas.dataset.look = look;
      canvas.width = canvas.height = pixels;
      const pen = new Pen(canvas);
      pen.at(pixels / 2, pixels / 2, 1, () => drawPortrait(pen, portrait, pixels / 2.1));
    }
  };
  return h("canvas", { class: "face", ref });
}

/** @param {number} share from 0 to 1 @param {string} [style] */
export function bar(share, style = share > 0.5 ? "good" : share > 0.25 ? "gold" : "bad") {
  return box("bar " + style, h("div", { style: { width: 100 * Math.max(0, share) + "%" } }));
}

/** @param {string} percent "64%" */
export function chanceColor(percent) {
  return parseInt(percent) < 30 ? "bad" : parseInt(percent) < 55 ? "gold" : "good";
}

/** Words on the left and a figure on the right. @param {string} label @param {string} figure @param {string} [style] @param {string} [figureStyle] */
export function pair(label, figure, style = "", figureStyle = "") {
  return box("pair " + style, box("wide", label), box("strong " + figureStyle, figure));
}

/** @param {Wire.Invitation} invitation */
export function qrCode({ modules }) {
  const d = modules
    .map((cells, y) =>
      cells
        .split("")
        .map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))
        .join(""),
    )
    .join("");
  return h("svg", { class: "qr", viewBox: `0 0 ${modules.length} ${modules.length}` }, h("path", { d }));
}

/**
 * Puts a heading over each run of entries that share one.
 * @template {{heading: string}} Entry
 * @param {Entry[] | undefined} entries @param {(entry: Entry) => Part} draw
 */
export function headed(entries, draw) {
  return (entries || []).map((entry, at, all) => [
    (at === 0 || all[at - 1].heading !== entry.heading) && line("heading", entry.heading),
    draw(entry),
  ]);
}
