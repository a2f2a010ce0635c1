// The connection to the host. The page asks for what has changed and is answered when something has; messages go the other way.
import { pause, redraw, say } from "./screen.js";

/** @typedef {Wire.Intent | Wire.Touch | Wire.SessionCommand} Message */
/** @typedef {{run: number, number: number, changes: [(string | number)[], unknown][], news: Wire.News[]}} Update */

const SILENCE = 9000;
/** Keeps a fast finger under the host's limit of 30 messages a second. */
const BETWEEN_DEEDS = 36;

/** @type {Wire.GuestRole} */
export const role = /^\/gm/i.test(location.pathname) ? "GM" : /^\/tv/i.test(location.pathname) ? "TV" : "PLAYER";
/** @type {Wire.Page | null} */
export let page = null;
/** @type {"unseated" | "linked" | "lost" | "elsewhere"} */
export let state = "linked";
/** Why this device has lost its seat, or empty. */
export let farewell = "";
/** Counts the changes of the table, leaving out what only goes on under a finger. */
export let edition = 0;
/** The size of the map on this screen, by which the host aims a TV. */
export const glass = { width: 1600, height: 900 };

/** @type {((news: Wire.News[]) => void)[]} */
const listeners = [];
/** @type {{run: number, number: number, seen: number, body: Message, passing: boolean}[]} */
let outbox = [];
let token = stored((shelf) => shelf.getItem(role)) || "";
let run = 0;
let seen = 0;
let numbered = 0;
let posting = false;
let asking = new AbortController();

/**
 * Private browsing may refuse storage. The seat then lasts until a reload.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch (_) {
    return null;
  }
}

/** @param {(news: Wire.News[]) => void} listener hears of each new page */
export function listen(listener) {
  listeners.push(listener);
}

/** @param {string} path @param {Record<string, number>} [numbers] */
export function address(path, numbers = {}) {
  return (
    `${path}?token=${token}` +
    Object.keys(numbers)
      .map((key) => `&${key}=${numbers[key]}`)
      .join("")
  );
}

/**
 * A phone that has slept leaves requests hanging, so each has a time limit.
 * @param {string} url @param {object} [message] @param {AbortController} [call]
 */
export async function request(url, message, call = new AbortController()) {
  const limit = setTimeout(() => call.abort(), SILENCE);
  try {
    const answer = await fetch(url, {
      signal: call.signal,
      method: message ? "POST" : "GET",
      body: message && JSON.stringify(message),
    });
    const text = await answer.text();
    return { status: answer.status, body: text ? JSON.parse(text) : {} };
  } catch (_) {
    return { status: 0, body: { refusal: "The table does not answer. Is this device on the same Wi-Fi?" } };
  } finally {
    clearTimeout(limit);
  }
}

/** Gives the refusal, if there is one. @param {string} code @returns {Promise<string>} */
export async function join(code) {
  const { status, body } = await request("/join", { role, code });
  if (status !== 200) return body.refusal;
  token = body.token;
  stored((shelf) => shelf.setItem(role, token));
  connect();
  return "";
}

/** Follows the table until another call takes over. */
export async function connect() {
  const since = performance.now();
  asking.abort();
  for (;;) {
    const call = (asking = new AbortController());
    const { status, body } = await request(address("/next", { run, after: seen, ...glass }), undefined, call);
    if (call !== asking) return;
    const before = state;
    // The request that was just given up may reach the host after this one, and look like another tab.
    const elsewhere = status === 409 && performance.now() - since > 1000;
    state =
      status === 401 ? "unseated" : elsewhere ? "elsewhere" : status === 200 || status === 204 ? "linked" : "lost";
    if (status === 200) take(body);
    if (state === "unseated") {
      farewell = body.refusal;
      page = null;
      outbox = [];
      run = 0;
      tell([]);
    }
    if (state !== before) redraw();
    if (state === "unseated" || state === "elsewhere") return;
    if (state === "lost") await pause(800);
    if (call !== asking) return;
  }
}

/** @param {Update} update */
function take(update) {
  if (update.run !== run) {
    if (outbox.length) say("The table was restarted. Check that your last move was made.");
    outbox = [];
    numbered = 0;
  }
  run = update.run;
  seen = update.number;
  for (const [path, value] of update.changes) page = changed(page, path, value);
  numbered = Math.max(numbered, page ? page.done : 0);
  if (update.news.length || update.changes.some(([path]) => !/^(done|play,(live|total|shot))/.test(String(path))))
    edition++;
  update.news.forEach((news) => news.kind === "Told" && say(news.sentence));
  tell(update.news);
}

/** @param {Wire.News[]} news */
function tell(news) {
  listeners.forEach((listener) => listener(news));
  redraw();
}

/**
 * Whatever is not on the path stays the same object, so a reader can tell cheaply what is new.
 * @param {any} tree @param {(string | number)[]} path @param {unknown} value @returns {any}
 */
function changed(tree, path, value) {
  return path.length
    ? Object.assign(Array.isArray(tree) ? [] : {}, tree, { [path[0]]: changed(tree[path[0]], path.slice(1), value) })
    : value;
}

/** @param {Message} body @param {boolean} [passing] whether the next such message makes it needless, as along a drag */
export function send(body, passing = false) {
  const last = outbox[outbox.length - 1];
  if (outbox.length > 1 && last.passing && last.body.kind === body.kind) outbox.pop();
  outbox.push({ run, number: ++numbered, seen, body, passing });
  post();
}

/** Whether the page shows the outcome of all that was sent. */
export function isSettled() {
  return !page || page.done >= numbered;
}

/** A message is sent until the host has answered. Its number keeps it from happening twice. */
async function post() {
  if (posting) return;
  posting = true;
  while (outbox.length) {
    const message = outbox[0];
    const spacing = pause(BETWEEN_DEEDS);
    const { status, body } = await request(address("/send"), message);
    if (status === 0 || status === 429 || status === 503) {
      await pause(400);
    } else {
      outbox = outbox.filter((other) => other !== message);
      if (status >= 400 && !message.passing) say(body.refusal);
      await spacing;
    }
  }
  posting = false;
}
