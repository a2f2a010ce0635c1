// The bar below the map: who acts, what they have left, and their buttons.
import { send } from "../link.js";
import { bar, box, button, face, icon, line, pair, sender, take } from "../parts.js";
import { h } from "../preact.js";

const RANKS = ["good", "gold", "pink"];

/** @param {Wire.ControlsView} controls @param {Wire.MoveView | null} total as it would be after the drop */
export function dock({ dock: view, together }, total) {
  const { acting, buttons, next } = view;
  const move = view.move && total && total.who === view.move.who ? total : view.move;
  /** @param {Wire.Offer} offer @param {string} style */
  const offered = (offer, style) => button(offer.label, () => take(offer.action), "tile " + style, offer.icon);
  return box(
    view.waiting ? "dock waiting" : "dock",
    box(
      "status",
      h(
        "button",
        {
          class: move ? "who bare" : "who bare alone",
          "aria-label": view.name,
          onClick: () => acting && send({ kind: "Inspect", figures: [acting] }),
        },
        view.portrait ? face(view.portrait) : icon("sword-cross"),
        box(
          "wide",
          line("strong", view.name),
          line("dim small", view.summary),
          line("gold small", view.conditions),
          line("small", view.standing),
        ),
      ),
      move && moveBar(move),
      view.actions && actions(view.actions),
      view.altitude && altitude(view.altitude),
    ),
    box(
      "controls",
      box(
        "offers",
        buttons.urgent.map((offer) => offered(offer, "urgent")),
        buttons.suggest && sender("Suggest", { kind: "Suggest" }, "tile", "lightbulb-on-outline"),
        buttons.attack && sender("Attack", { kind: "Attack" }, "tile", "sword"),
        buttons.usual.map((offer) => offered(offer, "")),
      ),
      buttons.more && sender("More", { kind: "ListActions" }, "tile", "dots-horizontal"),
      together !== null &&
        sender("Together", { kind: "MoveTogether", on: !together }, together ? "tile on" : "tile", "account-group"),
      next &&
        button(next.label, () => take(next.action), next.refusal || view.waiting ? "next refused" : "next primary"),
    ),
  );
}

/** @param {Wire.DockViewActions} actions */
function actions({ words, note, tap }) {
  return h(
    "button",
    { class: "actions bare small", "aria-label": words, onClick: () => tap && take(tap) },
    box("", line("strong", words), line("dim", note)),
  );
}

/** @param {Wire.MoveView} move */
function moveBar({ stretches, total }) {
  return box(
    "movement small",
    pair("Move", total),
    box(
      "even",
      stretches.map(({ gait, used }, rank) => box(RANKS[Math.min(2, rank)], bar(used, ""), gait)),
    ),
  );
}

/** @param {Wire.DockViewAltitude} control */
function altitude({ now, down, up, choose }) {
  return box(
    "stepper",
    button("Fly lower", () => down && take(down), down ? "plain" : "plain refused", "arrow-down-bold"),
    button(now, () => take(choose), "bare"),
    button("Fly higher", () => take(up), "plain", "arrow-up-bold"),
  );
}
