// What every part of the page shares: a way to have it drawn anew, and the sentence that shows for a moment.

/** @type {(() => void)[]} */
const painters = [];
let asked = false;
let toastTimer = 0;
let renewedAt = 0;
let closedAt = 0;

export let toast = "";

/** @param {() => void} painter */
export function onRedraw(painter) {
  painters.push(painter);
}

export function redraw() {
  if (!asked) {
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      painters.forEach((painter) => painter());
    });
  }
}

/** @param {string} sentence */
export function say(sentence) {
  toast = sentence;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    () => {
      toast = "";
      redraw();
    },
    2500 + 45 * sentence.length,
  );
  redraw();
}

/** Buttons have just changed under the finger, and a tap that was meant for the old ones must not hit the new. */
export function renewed() {
  renewedAt = performance.now();
}

/** A card has just closed. The button that ends the turn lies where its dice did, and cannot be taken back. */
export function cardClosed() {
  closedAt = performance.now();
}

export function isRenewed(endsTurn = true) {
  return performance.now() - renewedAt < 400 || (endsTurn && performance.now() - closedAt < 1200);
}

/** @param {number} millis */
export function pause(millis) {
  return new Promise((done) => setTimeout(done, millis));
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
