// What lies over the game: the curtain, a handout, and the code to join by.
import { address, role } from "../link.js";
import { box, line, qrCode } from "../parts.js";
import { h } from "../preact.js";

/** @param {string} name */
function picture(name) {
  return h("img", { key: name, alt: "", src: address("/picture/" + name, { large: 1 }) });
}

/** A picture on black, or a text on paper. @param {Wire.Handout} shown */
export function handout({ title, text, picture: name }) {
  /** A TV cannot be scrolled, so its type shrinks until all fits. @param {HTMLElement | null} paper */
  const ref = (paper) => {
    const look = [text, innerWidth, paper && paper.clientWidth].join();
    if (paper && paper.dataset.look !== look) {
      paper.dataset.look = look;
      for (let size = innerHeight / 16; size >= (role === "TV" ? 4 : 15); size *= 0.93) {
        // Many short lines read better side by side than tiny.
        paper.style.columnCount =
          role === "TV" && size < innerHeight / 45 ? String(Math.ceil(paper.clientWidth / 450)) : "";
        paper.style.fontSize = Math.min(size, paper.clientWidth / 14) + "px";
        if (paper.scrollHeight <= paper.clientHeight && paper.scrollWidth <= paper.clientWidth) break;
      }
    }
  };
  return box(
    "handout",
    name
      ? picture(name)
      : h("div", { class: text.length < 120 ? "paper short" : "paper", ref }, line("paper-title", title), text),
  );
}

/** @param {Wire.Page} page */
export function covers({ stage, play }) {
  if (!stage) return null;
  const { curtain, showing, invitation } = stage;
  return [
    curtain &&
      box(
        curtain.picture ? "cover curtain pictured" : "cover curtain",
        curtain.picture && picture(curtain.picture),
        h("h1", null, curtain.title),
      ),
    showing && !(showing.beside && play) && box("cover", handout(showing.handout)),
    invitation &&
      box(
        "poster invitation column",
        h("h1", null, "Scan to join"),
        qrCode(invitation),
        line("dim", "or open " + invitation.address),
        line("gold strong", "and type " + invitation.code),
      ),
  ];
}
