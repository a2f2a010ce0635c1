// The GM's own buttons round the map.
import { page, send } from "../link.js";
import { box, button, icon, line, offerRow, row, sender } from "../parts.js";
import { closeDrawer, openDrawer, takeTool } from "../play/local.js";
import { h } from "../preact.js";
import { fogPanel } from "./fog.js";
import { guestButtons, guests, tvPanel } from "./guests.js";
import { handouts, library, roster } from "./library.js";

/** @param {string} title @param {(gmView: Wire.PageGmView) => import("../parts.js").Part} body */
const opener = (title, body) => () => openDrawer(title, () => page && page.gmView && body(page.gmView));

function menu() {
  const controls = page && page.play && page.play.controls;
  return [
    row("Encounters", "Choose what to play", icon("bookshelf"), opener("Encounters", library)),
    row("Invite", "Phones, tablets and TVs", icon("qrcode"), opener("Invite", guests)),
    row("TV", "Where it looks", icon("television"), opener("TV", tvPanel)),
    h(
      "div",
      { class: "column", onClick: closeDrawer },
      controls && controls.menu.map(offerRow),
      row("Rest the party", "", icon("campfire"), () => send({ kind: "RestParty" })),
    ),
  ];
}

/** @param {Wire.PageGmView} gmView @param {Wire.ControlsView} controls @param {import("../parts.js").Part} strip */
export function gmTop({ curtained }, { canUndo, canRedo }, strip) {
  return [
    button("Menu", opener("Menu", menu), "plain", "menu"),
    sender("Undo", { kind: "Undo" }, canUndo ? "tile" : "tile refused", "undo"),
    sender("Redo", { kind: "Redo" }, canRedo ? "plain" : "plain refused", "redo"),
    strip,
    sender(
      curtained ? "Lift curtain" : "Curtain",
      { kind: "DrawCurtain", on: !curtained },
      curtained ? "tile urgent" : "tile",
      "curtains-closed",
    ),
  ];
}

/** @param {Wire.ControlsView} controls */
export function gmRail({ hand }) {
  const toggleHand = () => {
    takeTool(null);
    closeDrawer();
    send(hand ? { kind: "PutHandAway" } : { kind: "Lift", figures: [] });
  };
  return [
    button("Add", opener("Add", roster), "tile", "account-plus-outline"),
    button("Hand", toggleHand, hand ? "tile on" : "tile", "hand-back-right-outline"),
    button("Fog", opener("Fog and secrets", fogPanel), "tile", "weather-fog"),
    button("Handout", opener("Handouts", handouts), "tile", "image-multiple-outline"),
  ];
}

/** @param {Wire.PageGmView} gmView */
export function notices({ notices: all }) {
  return all.map(({ about, text, choices }) =>
    box(
      "notice column" + (about === "NOT_SAVED" ? " grave" : ""),
      line("strong small", text),
      choices.length > 0 &&
        box(
          "chips",
          choices.map((choice) => sender(choice, { kind: "Heed", about, choice })),
        ),
    ),
  );
}

/** It waits for a tap, so that it never takes the place of what the GM is doing. @param {Wire.ControlsView} controls */
export function request({ request: words }) {
  return (
    words &&
    box(
      "notice pair middle",
      line("wide strong", words),
      sender("Open", { kind: "HearRequest" }, "primary"),
      sender("Not now", { kind: "DeclineRequest" }),
    )
  );
}

/** Who asks to join. @param {Wire.PageGmView} gmView */
export function joinRequest({ guests: all }) {
  const row = all.find(({ asksToJoin, here }) => asksToJoin && here);
  return (
    row &&
    box(
      "notice pair middle",
      line("wide strong", row.role === "TV" ? `${row.name} asks to join.` : `A device asks to play ${row.name}.`),
      guestButtons(row),
    )
  );
}
