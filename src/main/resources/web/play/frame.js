// A player's or the GM's screen: the turn order, the map, and under or beside it the dock and a panel.
import { gmRail, gmTop, joinRequest, notices, request } from "../gm/bar.js";
import { handBar } from "../gm/hand.js";
import { page, send } from "../link.js";
import { camera, fit } from "../map/camera.js";
import { lookAtHero } from "../map/follow.js";
import { labels } from "../map/labels.js";
import { mapCanvas } from "../map/map.js";
import { aim } from "../map/tools.js";
import { box, button, icon, line, row, sender } from "../parts.js";
import { h } from "../preact.js";
import { redraw } from "../screen.js";
import { handout } from "../tv/covers.js";
import { banner } from "./attention.js";
import { dock } from "./dock.js";
import { closeDrawer, drawer, openDrawer, takeTool, toolBar } from "./local.js";
import { log } from "./log.js";
import { seatPanel } from "./panels.js";
import { takeRuler } from "./ruler.js";
import { floorList, strip } from "./strip.js";

/** The handout that this player has put down. */
let putDown = "";

/** @param {Wire.Page} page @param {Wire.PagePlay} play */
export function playScreen({ gmView, stage }, play) {
  const controls = /** @type {Wire.ControlsView} */ (play.controls);
  const { panel: view, hand } = controls;
  const panel = drawer
    ? { key: drawer.title, title: drawer.title, body: drawer.body(), close: closeDrawer }
    : view && seatPanel(view, play);
  const aims = !drawer && view && view.kind === "CardView" && view.aimed;
  const showing = stage && stage.showing;
  const shown = showing ? JSON.stringify(showing.handout) : "";
  if (!shown) putDown = "";
  const away = play.own.length > 0 && play.ownFloor !== play.scene.floors.shown;
  const near = camera.fitted || away;
  const ownTurn = play.own.some((id) => id === controls.dock.acting);
  return box(
    `play${panel ? " with-panel" : ""}${aims ? " aiming" : ""}${ownTurn ? " own-turn" : ""}`,
    box("top", gmView ? gmTop(gmView, controls, strip(play.scene)) : playerTop(play)),
    box(
      "between",
      box(
        "field-of-play",
        mapCanvas(play, toolBar ? toolBar.tool() : aims ? aim : null),
        gmView && floorList(play.scene.floors),
        box(
          "rail",
          gmView && gmRail(controls),

          shown &&
            button(
              "Handout",
              () => {
                putDown = "";
                redraw();
              },
              "tile",
              "image-multiple-outline",
            ),
          gmView && [
            button("Ruler", takeRuler, "tile", "ruler"),
            button("Dice", openDice, "tile", "dice-multiple-outline"),
            button("Log", () => openDrawer("Log", log), "tile", "text-long"),
          ],
          button(
            !near ? "Fit" : play.own.length ? "Me" : "Near",
            () => {
              if (away) send({ kind: "ShowFloor", floor: play.ownFloor });
              if (near) lookAtHero(play);
              else fit();
              redraw();
            },
            away ? "tile urgent" : "tile",
            near ? "crosshairs-gps" : "fit-to-screen-outline",
          ),
        ),
        box(
          "notices",
          gmView && [notices(gmView), request(controls), joinRequest(gmView)],
          line("banner", banner),
          line("hint", toolBar ? toolBar.hint : hand ? "Tap tokens to select them. Drag them anywhere." : ""),
          !banner &&
            !play.live.drag &&
            !toolBar &&
            !hand &&
            passing(play.scene.result, panel ? "" : controls.dock.reminder),
        ),
        labels(play),
        showing &&
          shown !== putDown &&
          box(
            "cover",
            handout(showing.handout),
            button(
              "Back to the map",
              () => {
                putDown = shown;
                redraw();
              },
              "put-down",
            ),
          ),
      ),
      panel && drawPanel(panel),
    ),
    toolBar
      ? box(
          "dock tools",
          box("scrolling", toolBar.buttons()),
          button("Done", () => takeTool(null), "primary"),
        )
      : hand
        ? handBar(hand)
        : dock(controls, play.total),
  );
}

/** What is not about the turn stays off the map and out of the dock. @param {Wire.PagePlay} play */
function playerTop({ own, scene }) {
  return [
    own.length
      ? sender("Sheet", { kind: "Inspect", figures: own }, "tile", "card-account-details-outline")
      : sender("Choose a hero", { kind: "Ask", figures: [] }, "tile urgent", "account-switch"),
    strip(scene),
    button("Tools", () => openDrawer("Tools", playerTools), "tile", "toolbox-outline"),
  ];
}

function openDice() {
  closeDrawer();
  send({ kind: "OpenDice" });
}

function playerTools() {
  return [
    page && page.play && h("div", { onClick: closeDrawer }, floorList(page.play.scene.floors)),
    row("Ruler", "Measure, or mark the map", icon("ruler"), takeRuler),
    row("Dice", "Roll any dice", icon("dice-multiple-outline"), openDice),
    row("Log", "What has happened", icon("text-long"), () => openDrawer("Log", log)),
    row("Play another hero", "", icon("account-switch"), () =>
      openDrawer("Play another hero?", () => [
        line("", "You give up your seat, and the GM must admit you again."),
        box(
          "even",
          button("Stay", closeDrawer, "primary"),
          button("Give up my seat", () => {
            closeDrawer();
            send({ kind: "Ask", figures: [] });
          }),
        ),
      ]),
    ),
  ];
}

/** The last result, or else a word about the turn. It fades, to leave the map clear. @param {Wire.LogLine | null} result @param {string} reminder */
function passing(result, reminder) {
  const words = result ? result.text : reminder;
  return words && h("div", { key: words, class: "hint passing " + (result ? result.tone.toLowerCase() : "") }, words);
}

/** @param {import("../parts.js").Panel} panel */
function drawPanel({ key, title, body, footer, close }) {
  return h(
    "section",
    { key, class: "panel", "aria-label": title },
    box("pair middle title", line("wide heading", title), close && button("Close", close, "plain bare", "close")),
    box("body column", body),
    footer && box("footer column", footer),
  );
}
