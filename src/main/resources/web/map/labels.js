// The cards that lie on the map: what a move costs and wins, and a door's choices.
import { box, chanceColor, line, pair, sender } from "../parts.js";
import { h } from "../preact.js";
import { clamp } from "../screen.js";
import { camera, toScreen } from "./camera.js";
import { pieceOf } from "./figures.js";
import { finger } from "./gestures.js";
import { colorOf } from "./plans.js";
import { HINTS } from "./reach.js";

/** @param {Wire.Forecast} forecast */
export function forecastRows({ title, chance, lines }) {
  return box(
    "forecast",
    pair(title, chance, "strong", "large " + chanceColor(chance)),
    lines.map(({ label, amount, good }) => pair(label, amount, "dim small", good ? "good" : "bad")),
  );
}

/** @param {Wire.PagePlay} play */
export function labels({ live: { drag, reach }, controls }) {
  const spot = controls && controls.spot;
  const hints = HINTS.filter(({ set }) => reach && reach.hints[set].length);
  return [
    drag &&
      (drag.meters || drag.gait || drag.refusal) &&
      h(
        "div",
        { id: "drag-label", class: "label", style: { borderColor: colorOf(drag) } },
        box(
          "pair",
          box("wide meters", drag.meters),
          h("div", { class: "strong", style: { color: colorOf(drag) } }, drag.gait),
        ),
        line("bad strong", drag.refusal),
        drag.swings.map((swing) => line("bad strong", swing)),
        line("gold strong", drag.whoStays),
        line("gold strong", drag.way && "Rest here · " + drag.way),
        drag.forecast && forecastRows(drag.forecast),
      ),
    spot &&
      h(
        "div",
        { id: "spot", class: "label column" },
        line("heading", spot.title),
        line("", spot.note),
        box(
          "even",
          spot.choices.map((label, choice) => sender(label, { kind: "Pick", choice })),
        ),
      ),
    controls &&
      hints.length > 0 &&
      box(
        "key small",
        hints.map(({ meaning, color, shape }) =>
          box(
            "",
            h(
              "svg",
              { class: "icon " + color, viewBox: "-1.2 -1.2 2.4 2.4" },
              h("polygon", { points: shape.join(" ") }),
            ),
            meaning,
          ),
        ),
      ),
  ];
}

/** Labels are placed once they have a size. @param {Wire.PagePlay} play */
export function placeLabels({ scene, live: { drag }, controls }) {
  if (controls && controls.spot) place("spot", [toScreen(controls.spot.at)]);
  if (drag) {
    const target = drag.forecast && pieceOf(scene, drag.forecast.target);
    place("drag-label", [
      finger() || toScreen(drag.spot),
      toScreen(drag.spot),
      ...(target ? [toScreen(target.spot)] : []),
      ...scene.pieces.map(({ spot }) => toScreen(spot)),
    ]);
  }
}

/** Above is best, and below is worst, since the hand is there. @param {string} id @param {Wire.Point[]} clear what should stay uncovered, the finger first */
function place(id, clear) {
  const label = document.getElementById(id);
  if (!label) return;
  const { offsetWidth: width, offsetHeight: height } = label;
  const { x, y } = clear[0];
  const gap = Math.max(40, 0.8 * camera.cell);
  /** @param {number[]} corner */
  const covers = ([left, top]) =>
    clear.reduce(
      (sum, at, rank) =>
        sum +
        (Math.abs(at.x - left - width / 2) < (width + gap) / 2 && Math.abs(at.y - top - height / 2) < (height + gap) / 2
          ? rank
            ? 1
            : 999
          : 0),
      0,
    );
  const [left, top] = [
    [x - width / 2, y - gap - height],
    [x - width / 2, y - 2 * gap - height],
    [x - gap - width, y - height / 2],
    [x + gap, y - height / 2],
    [x - width / 2, 0],
    [x - width / 2, y + 2 * gap],
  ]
    .map(([cornerX, cornerY]) => [
      clamp(cornerX, 6, camera.width - width - 6),
      clamp(cornerY, 6, camera.height - height - 6),
    ])
    .reduce((best, corner) => (covers(corner) < covers(best) ? corner : best));
  label.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px)`;
}
