// The panels that the host opens for a seat.
import { send } from "../link.js";
import { bar, box, button, face, icon, line, offerRow, pair, row, sender, take } from "../parts.js";
import { cardBody, cardFooter, diePad } from "./card.js";
import { figureTools } from "../gm/hand.js";

/** @param {Wire.PanelView} view @param {Wire.PagePlay} play @returns {import("../parts.js").Panel} */
export function seatPanel(view, play) {
  return {
    key: view.head.key,
    title: view.head.title,
    close: view.head.question ? undefined : () => send({ kind: "PutAway" }),
    ...contents(view, play),
  };
}

/** @param {Wire.PanelView} view @param {Wire.PagePlay} play */
function contents(view, play) {
  switch (view.kind) {
    case "CardView":
      return { body: cardBody(view, play.written), footer: cardFooter(view) };
    case "DieView":
      return {
        body: [view.facts.map((fact) => line("strong", fact)), line("dim", "Tap what the real die shows.")],
        footer: [diePad(view.pad), sender("Let the app roll", { kind: "LetAppRoll" })],
      };
    case "SuggestionView":
      return {
        body: [
          view.lines.map(({ portrait, why }) => box("row", face(portrait), line("strong wide", why))),
          line("dim", "Or drag a token to do otherwise."),
        ],
        footer: [sender(view.button, { kind: "PlaySuggestion" }, "primary")],
      };
    case "WaitView":
      return { body: [view.facts.map((fact) => line("", fact)), view.asides.map(offerRow)] };
    case "OffersView":
      return {
        body: [
          view.offers.filter((offer) => !offer.refusal).map(offerRow),
          view.leadsToTargets &&
            row("Attack anyone", "Of any side, chosen from a list", icon("sword"), () => send({ kind: "ListTargets" })),
          view.offers.filter((offer) => offer.refusal).map(offerRow),
        ],
      };
    case "GroupView":
      return {
        body: [
          view.selectable &&
            row("Select them all", "To move, hide, harm or remove them together", icon("select-group"), () =>
              send({ kind: "Lift", figures: view.members.map(({ id }) => id) }),
            ),
          view.members.map(({ id, name, summary, portrait }) =>
            row(name, summary, face(portrait), () => send({ kind: "Inspect", figures: [id] })),
          ),
        ],
      };
    case "AftermathView":
      return { body: aftermath(view) };
    case "FigureView":
      return { body: [figure(view), play.sheet && sheet(play.sheet)] };
  }
}

/** @param {Wire.AftermathView} view */
export function aftermath({ length, party, fallen }) {
  return [
    line("dim", length),
    box(
      "survivors column",
      party.map(({ name, portrait, standing, life }) =>
        box("pair middle", face(portrait), box("wide", line("strong", name), bar(life), line("small", standing))),
      ),
    ),
    fallen.length
      ? line("bad strong", "Fallen: " + fallen.map(({ name }) => name).join(" · "))
      : line("dim", "Nobody fell"),
  ];
}

/** @param {Wire.FigureView} view */
function figure(view) {
  return [
    box("pair middle", face(view.portrait), box("wide", line("", view.summary), line("dim small", view.place))),
    view.badges.length + view.conditions.length > 0 &&
      box(
        "chips",
        view.badges.map(({ text, good }) => line(good ? "inset good" : "inset bad", text)),
        view.conditions.map(({ name, text }) =>
          view.overrulable
            ? sender(text, { kind: "Unpin", figure: view.id, condition: name }, "", "close")
            : line("inset", text),
        ),
      ),
    view.overrulable &&
      box(
        "even",
        sender("Move", { kind: "Lift", figures: [view.id] }, "tile", "cursor-move"),
        figureTools([view.id], view.hidden),
      ),
    view.pools.map(({ name, left, size, spend, refill }) =>
      box(
        "pair middle",
        box("wide", line("strong", `${name} ${left}/${size}`), bar(left / size, "secret")),
        button("Spend " + name, () => take(spend), "plain", "minus"),
        button("Refill " + name, () => take(refill), "plain", "plus"),
      ),
    ),
    view.offers.map(offerRow),
  ];
}

/** @param {Wire.SheetText} view */
function sheet({ parts }) {
  return parts.map(({ title, lines }) =>
    box(
      "inset",
      line("heading", title),
      lines.map(({ label, value }) =>
        value.length > 16 ? box("long", label, line("dim small", value)) : pair(label, value),
      ),
    ),
  );
}
