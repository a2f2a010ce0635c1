// Who acts when, and who is on which floor.
import { send } from "../link.js";
import { box, face, line } from "../parts.js";
import { h } from "../preact.js";

/** @param {Wire.Scene} scene */
export function strip({ strip: { title, caption, entries }, party }) {
  /** Brings whoever acts into view once, and leaves the scrolling to a finger after that. @param {HTMLElement | null} list */
  const ref = (list) => {
    const now = JSON.stringify(entries) + innerWidth;
    if (!list || list.dataset.look === now) return;
    list.dataset.look = now;
    // Names get smaller, and then go, only if they would not fit.
    for (const fit of ["", "tight", "many"]) {
      list.dataset.fit = fit;
      if (list.scrollWidth <= list.clientWidth) break;
    }
    const acting = list.querySelector(".acting");
    if (acting instanceof HTMLElement)
      list.scrollLeft = acting.offsetLeft - (list.clientWidth - acting.offsetWidth) / 2;
  };
  return box(
    "strip",
    entries.length
      ? box("round", line("strong", title), line("dim small", caption))
      : line("place strong", party.place),
    h("div", { class: "entries", ref }, entries.map(chip)),
  );
}

/** @param {Wire.StripViewEntry} entry */
function chip({ ids, name, note, portrait, status, hidden }) {
  return h(
    "button",
    {
      class: "entry " + status.toLowerCase(),
      "aria-label": `${name}, ${status.toLowerCase()}`,
      onClick: () => send({ kind: "Inspect", figures: ids }),
    },
    face(portrait),
    box(
      "words",
      line("strong", name),
      line("dim small", hidden ? "hidden" : note || (status === "DONE" ? "done" : "")),
    ),
  );
}

/** @param {Wire.SceneFloors} floors */
export function floorList({ shown, entries }) {
  return box(
    "floors column",
    entries.map(({ floor, name, who }) =>
      h(
        "button",
        { class: floor === shown ? "on" : "", "aria-label": name, onClick: () => send({ kind: "ShowFloor", floor }) },
        box("wide", line("small", name), box("company", who.slice(0, 4).map(face))),
      ),
    ),
  );
}
