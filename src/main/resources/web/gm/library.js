// What the GM has prepared in the app: the roster, the handouts and the encounters.
import { h } from "../preact.js";
import { page, send } from "../link.js";
import { list } from "../lists.js";
import { camera } from "../map/camera.js";
import { placer } from "../map/tools.js";
import { box, button, face, headed, icon, line, row } from "../parts.js";
import { stepper } from "../play/fields.js";
import { closeDrawer, openDrawer, takeTool } from "../play/local.js";
import { redraw } from "../screen.js";
import { handout as sheet } from "../tv/covers.js";

/** What the roster is searched for. */
let sought = "";

export function roster() {
  const all = list("roster") || [];
  const found = all.filter(({ name, challenge }) => name.toLowerCase().includes(sought) || challenge === sought);
  return [
    page && page.gmView && page.gmView.takesStatBlocks && row("Paste a stat block", "", icon("content-paste"), paste),
    all.length > 30 &&
      h("input", {
        type: "search",
        value: sought,
        placeholder: "Search by name or challenge",
        "aria-label": "Search the bestiary",
        onInput: (/** @type {Event} */ event) => {
          sought = /** @type {HTMLInputElement} */ (event.target).value.toLowerCase();
          redraw();
        },
      }),
    headed(found.slice(0, 60), (entry) =>
      row(
        entry.name,
        entry.challenge && "Challenge " + entry.challenge,
        entry.portrait ? face(entry.portrait) : icon("account-group"),
        () => place(entry),
      ),
    ),
  ];
}

function paste() {
  openDrawer("Paste a stat block", () => [
    h("textarea", { id: "stat-block", rows: 10, maxLength: 10000, "aria-label": "Stat block" }),
    button(
      "Add to the bestiary",
      () => {
        send({
          kind: "PasteFoes",
          text: /** @type {HTMLTextAreaElement} */ (document.getElementById("stat-block")).value,
        });
        openDrawer("Add", roster);
      },
      "primary",
    ),
  ]);
}

/** @param {Wire.RosterEntry} entry */
function place({ entry, name, copies: several }) {
  let copies = 1;
  let hidden = false;
  takeTool({
    hint: `Tap the map to place ${name}.`,
    tool: () =>
      placer((at) => {
        const onMap = at.x >= 0 && at.y >= 0 && at.x < camera.columns && at.y < camera.rows;
        if (onMap) send({ kind: "Add", entry, at, copies, hidden });
        if (!several || !onMap) takeTool(null);
      }),
    buttons: () =>
      several && [
        stepper("Copies", copies, { min: 1, max: 20 }, (next) => {
          copies = next;
          redraw();
        }),
        button(
          "Hidden",
          () => {
            hidden = !hidden;
            redraw();
          },
          hidden ? "tile on" : "tile",
          "eye-off-outline",
        ),
      ],
  });
}

export function handouts() {
  const all = list("handouts");
  return (
    all &&
    (all.length
      ? all.map((entry) =>
          row(entry.label, "", icon(entry.content.picture ? "image-outline" : "text-long"), () => preview(entry)),
        )
      : line("dim", "This campaign has no handouts. They are made in the app."))
  );
}

/** @param {Wire.ServerListed} entry */
function preview({ handout, label, content }) {
  /** @param {boolean} beside */
  const show = (beside) => {
    send({ kind: "ShowHandout", handout, label, beside });
    closeDrawer();
  };
  openDrawer(label + " ", () => [
    box("preview", sheet(content)),
    box(
      "even",
      button("Show", () => show(false), "primary"),
      button("Beside the map", () => show(true)),
    ),
  ]);
}

export function library() {
  return headed(list("library"), (entry) =>
    row(
      entry.name,
      (entry.inPlay ? "In play · " : "") + entry.note,
      icon("map-outline"),
      () => entry.inPlay || choose(entry),
      entry.inPlay ? "on" : "",
    ),
  );
}

/** @param {Wire.EncounterCatalogEntry} entry */
function choose({ encounter, name }) {
  /** @param {boolean} withParty */
  const open = (withParty) => {
    send({ kind: "Open", encounter, withParty });
    closeDrawer();
  };
  openDrawer("Play " + name, () => [
    line("dim", "It waits behind the curtain until you lift it."),
    row("Bring the party", "As they stand now", icon("account-group"), () => open(true)),
    row("Open it as it is", "With whoever is on that map", icon("map-outline"), () => open(false)),
  ]);
}
