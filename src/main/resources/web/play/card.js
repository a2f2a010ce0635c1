// Any ruleset's card. It knows nothing of what is on it.
import { isSettled, send } from "../link.js";
import { box, button, chanceColor, line, offerRow, pair, sender } from "../parts.js";
import { redraw } from "../screen.js";
import { form } from "./fields.js";

/** What was set and is not yet answered, so that two quick taps on a stepper count as two. @type {Wire.Values} */
let pending = {};

/** @type {import("./fields.js").Setter} */
function set({ key, kind }, value) {
  pending = { ...pending, [key]: value };
  send(kind === "Words" ? { kind: "Write", key, text: String(value) } : { kind: "Choose", values: { [key]: value } });
  redraw();
}

/** The total that is being typed for many dice. */
let typed = 0;

/** @param {Wire.DieViewPad} pad */
export function diePad({ least, most, typed: isTyped }) {
  if (!isTyped) {
    const faces = Array.from({ length: most - least + 1 }, (_, at) => least + at);
    return box(
      "pad",
      faces.map((face) => sender(String(face), { kind: "TapDie", face })),
    );
  }
  /** @param {number} digit */
  const type = (digit) => {
    typed = typed * 10 + digit <= most ? typed * 10 + digit : digit;
    redraw();
  };
  const enter = () => {
    send({ kind: "TapDie", face: typed });
    typed = 0;
  };
  return box(
    "column",
    box(
      "pad",
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => button(String(digit), () => type(digit))),
    ),
    button("The dice show " + typed, enter, typed < least ? "refused" : ""),
  );
}

/** @param {Wire.CardView} card @param {Wire.PageWritten[]} written */
export function cardBody(card, written) {
  if (isSettled()) pending = {};
  const values = Object.assign({}, card.values, ...written.map(({ key, text }) => ({ [key]: text })), pending);
  return [
    (card.chance || card.facts.length > 0) &&
      box(
        "pair middle",
        line("chance " + chanceColor(card.chance), card.chance),
        box(
          "wide small",
          card.facts.map((fact) => line("", fact)),
        ),
      ),
    line("bad strong", card.refusal),
    form(card.fields, values, set),
    card.rolls.length > 0 && box("even", card.rolls.map(roll)),
    card.asides.map(offerRow),
    card.gmMayStepIn &&
      !card.ruling &&
      !card.head.question &&
      sender("Ask the GM for a modifier", { kind: "AskGm" }, "bare dim small"),
  ];
}

/** @param {Wire.CardRoller} roller */
function roll({ title, base, tally: { modifiers }, opposing, notes }) {
  /** @param {string} label @param {number} amount @param {string} style */
  const signed = (label, amount, style) =>
    pair(
      label,
      (amount > 0 ? "+" : amount < 0 ? "−" : "±") + Math.abs(amount),
      style,
      !amount ? "dim" : amount > 0 !== opposing ? "good" : "bad",
    );
  return box(
    "inset small",
    signed(
      title,
      modifiers.reduce((sum, { amount }) => sum + amount, 0),
      "strong",
    ),
    line("dim", base),
    notes.map(({ text, good }) => line(good ? "good" : "bad", text)),
    modifiers.map(({ label, amount }) => signed(label, amount, "")),
  );
}

/** @param {Wire.CardView} card */
export function cardFooter({ refusal, ruling, pad, buttons, head }) {
  if (refusal) return !head.question && sender("Close", { kind: "PutAway" });
  if (ruling) return [line("gold strong", ruling), sender("Ask the GM", { kind: "AskGm" }, "primary")];
  const first = buttons.find(({ refused }) => !refused);
  const answers = box(
    pad || buttons.length > 2 || buttons.some(({ label }) => label.length > 18) ? "column" : "even",
    buttons.map((each) =>
      sender(
        each.label,
        { kind: "Answer", answer: each.answer, realDice: each.realDice },
        each.refused ? "refused" : each === first ? "primary" : "",
      ),
    ),
  );
  return pad
    ? [
        line("dim small", pad.request + ". Roll, or tap in a real die."),
        box(buttons.length > 1 ? "column" : "dice", diePad(pad), answers),
      ]
    : answers;
}
