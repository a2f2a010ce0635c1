// The kind of fog, its brushes, and the secrets that wait on the map.
import { send } from "../link.js";
import { list } from "../lists.js";
import { bringIntoView, camera } from "../map/camera.js";
import { ping } from "../map/effects.js";
import { fogBrush } from "../map/tools.js";
import { box, button, chips, icon, line, sender } from "../parts.js";
import { takeTool } from "../play/local.js";
import { redraw, renewed } from "../screen.js";

const MEANINGS = {
  NONE: "The players see the whole map.",
  BRUSH: "The players see only what you reveal.",
  SIGHT: "The players see what the party sees. What it saw before stays, dimmed.",
};
/** @type {{id: Wire.FogMode, label: string}[]} */
const MODES = [
  { id: "NONE", label: "No fog" },
  { id: "BRUSH", label: "By brush" },
  { id: "SIGHT", label: "By sight" },
];
/** @type {[Wire.Brush, string, string][]} */
const BRUSHES = [
  ["SMALL", "Small", "circle-medium"],
  ["LARGE", "Large", "circle"],
  ["RECTANGLE", "Rectangle", "selection"],
];

/** @param {boolean} reveal */
function takeBrush(reveal) {
  let chosen = BRUSHES[1][0];
  takeTool({
    hint: "Draw on the map. Two fingers move it.",
    tool: () => fogBrush(chosen, reveal),
    buttons: () => [
      [true, false].map((which) =>
        button(
          which ? "Reveal" : "Cover",
          () => {
            reveal = which;
            redraw();
          },
          which === reveal ? "tile on" : "tile",
          which ? "eye-outline" : "weather-fog",
        ),
      ),
      BRUSHES.map(([brush, label, picture]) =>
        button(
          label,
          () => {
            chosen = brush;
            redraw();
          },
          brush === chosen ? "tile on" : "tile",
          picture,
        ),
      ),
    ],
  });
}

/** @param {Wire.PageGmView} gmView */
export function fogPanel({ fog }) {
  const secrets = list("secrets");
  return [
    chips(MODES, [fog], (mode) => mode !== fog && send({ kind: "SetFog", mode })),
    line("dim small", MEANINGS[fog]),
    fog !== "NONE" &&
      box(
        "even",
        button("Reveal", () => takeBrush(true), "tile", "eye-outline"),
        button("Cover", () => takeBrush(false), "tile", "weather-fog"),
        sender(
          "Reveal all",
          {
            kind: "Sweep",
            brush: "RECTANGLE",
            stroke: [
              { x: 0, y: 0 },
              { x: camera.columns, y: camera.rows },
            ],
            reveal: true,
          },
          "tile",
          "weather-sunny",
        ),
        sender("Reset", { kind: "ForgetExplored" }, "tile", "restore"),
      ),
    line("heading", "Secrets"),
    secrets && (secrets.length ? secrets.map(secretRow) : line("dim small", "This map has none left.")),
  ];
}

/** @param {Wire.SecretView} secret */
function secretRow(secret) {
  const find = () => {
    send({ kind: "ShowFloor", floor: secret.floor });
    bringIntoView([secret.at]);
    ping(secret.at);
  };
  return box(
    "pair middle",
    icon(secret.icon),
    box("wide", line("strong", secret.name), line("dim small", secret.note)),
    button("Find " + secret.name, find, "plain", "crosshairs-gps"),
    // The note is left out, since a long one would not fit in a message.
    button("Reveal", () => {
      renewed();
      send({ kind: "Reveal", secret: { ...secret, note: "" } });
    }),
  );
}
