// What has happened, the latest first.
import { list } from "../lists.js";
import { box, icon, line } from "../parts.js";

const ICONS = {
  MOVE: "walk",
  HIT: "sword",
  MISS: "shield-outline",
  FALL: "arrow-collapse-down",
  HEAL: "medical-bag",
  TURN: "timer-sand",
  GM: "hand-back-right-outline",
  PLAIN: "circle-medium",
};

export function log() {
  const lines = list("log");
  return (
    lines &&
    (lines.length
      ? lines.map(({ tone, text, detail }) =>
          box(
            "pair",
            box(/HIT|HEAL|FALL|TURN/.test(tone) ? tone.toLowerCase() : "dim", icon(ICONS[tone])),
            box("wide", line(tone === "TURN" ? "dim" : "strong", text), line("dim small", detail)),
          ),
        )
      : line("dim", "Nothing has happened yet."))
  );
}
