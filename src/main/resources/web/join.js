// What a device shows until it has a seat.
import { connect, farewell, join, role, send } from "./link.js";
import { box, button, face, line, row } from "./parts.js";
import { h } from "./preact.js";
import { redraw } from "./screen.js";

let scanned = "";
let tried = false;
let refusal = "";
/** @type {string[]} */
let asked = [];

/** The code leaves the address at once, so that it is not shared with a link or kept in a bookmark. */
export function readCode() {
  if (location.hash) {
    scanned = location.hash.slice(1);
    tried = false;
    history.replaceState(null, "", location.pathname);
    redraw();
  }
}

/** @param {string} code */
async function knock(code) {
  tried = true;
  refusal = await join(code);
  redraw();
}

/** @param {...import("./parts.js").Part} parts */
export function lobby(...parts) {
  return box("lobby", box("column", h("h1", null, "Highground"), ...parts));
}

export function elsewhere() {
  return lobby(line("dim", "This seat is open in another tab."), button("Play here", connect, "primary"));
}

export function codeForm() {
  if (!tried && (scanned || (role === "TV" && !farewell))) knock(scanned);
  if (role === "TV")
    return lobby(
      line("bad", refusal || farewell),
      button("Ask to join", () => knock(""), "primary"),
    );
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    knock(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code")));
  };
  return lobby(
    line("gold strong", farewell),
    line(
      "dim",
      role === "GM"
        ? "Type the code for the GM’s device. The host’s terminal shows one, or its Invite panel."
        : "Scan the code on the GM’s screen, or type its letters.",
    ),
    h(
      "form",
      { class: "column", onSubmit },
      h("input", {
        name: "code",
        class: "code",
        "aria-label": "Code",
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: false,
        maxLength: 40,
      }),
      h("button", { class: "primary" }, "Join"),
    ),
    line("bad", refusal),
  );
}

/** @param {Wire.Page} page @param {Wire.PageDoor} door */
export function waitingRoom({ name }, { heroes, asksToJoin }) {
  if (role === "TV") return lobby(line("heading", name), line("dim", "Waiting for the GM to admit this screen…"));
  const chosen = asksToJoin ? heroes.filter((hero) => asked.includes(hero.id)).map((hero) => hero.id) : [];
  /** @param {string} id */
  const toggle = (id) => {
    asked = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
    send({ kind: "Ask", figures: asked });
  };
  return lobby(
    line("heading", "Who do you play?"),
    heroes.map((hero) =>
      row(
        hero.name,
        hero.taken ? "Has a player already" : "",
        face(hero.portrait),
        () => toggle(hero.id),
        chosen.includes(hero.id) ? "on" : "",
      ),
    ),
    line(
      asksToJoin ? "gold" : "dim",
      asksToJoin
        ? `Waiting for the GM to admit ${name}…`
        : heroes.length
          ? "Tap your hero."
          : "There are no heroes yet. They show here when the GM adds them.",
    ),
  );
}
