// Icons and portraits' pictures. Each is fetched when it is first wanted.
import { address } from "./link.js";
import { redraw } from "./screen.js";

/** An icon's outline lies in a square of this side. */
export const ICON_BOX = 240;

/** @type {Map<string, any>} */
const kept = new Map();

/**
 * @template T
 * @param {string} name @param {() => Promise<T>} load @returns {T | undefined}
 */
function once(name, load) {
  if (!kept.has(name)) {
    kept.set(name, undefined);
    load().then(
      (loaded) => {
        kept.set(name, loaded);
        redraw();
      },
      () => setTimeout(() => kept.delete(name), 3000),
    );
  }
  return kept.get(name);
}

/** As SVG path data; empty where there is no such icon. @param {string} name */
export function outline(name) {
  const full = name.startsWith("mdi2") ? name : `mdi2${name[0]}-${name}`;
  return once(full, () =>
    fetch("/icon/" + encodeURIComponent(full)).then((answer) => (answer.ok ? answer.text() : "")),
  );
}

/** @param {string} url @returns {Promise<HTMLImageElement>} */
export function loadImage(url) {
  return new Promise((loaded, failed) => {
    const image = new Image();
    image.onload = () => loaded(image);
    image.onerror = failed;
    image.src = url;
    setTimeout(failed, 15000);
  });
}

/** A picture, an icon's outline, or nothing yet. @param {Wire.Portrait} portrait */
export function artOf({ art }) {
  return /^[0-9a-f]{64}$/.test(art) ? once(art, () => loadImage(address("/picture/" + art))) : art && outline(art);
}
