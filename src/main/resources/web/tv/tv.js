// A TV's screen. It only watches.
import { camera, toScreen } from "../map/camera.js";
import { forecastRows, labels } from "../map/labels.js";
import { mapCanvas } from "../map/map.js";
import { bar, box, face, line } from "../parts.js";
import { aftermath } from "../play/panels.js";
import { floorList, strip } from "../play/strip.js";
import { h } from "../preact.js";
import { blowScene } from "./blows.js";
import { covers, handout } from "./covers.js";

/** @param {Wire.Page} page @param {Wire.PagePlay} play */
export function tvScreen(page, play) {
  const { scene, live } = play;
  const { party, showing } = /** @type {Wire.PageStage} */ (page.stage);
  const heroes = party ? scene.party.heroes : [];
  const blows = blowScene(scene);
  const action = live.aim ? live.aim.line.to : live.area && (live.area.at || live.area.from);
  return box(
    "play",
    box(
      "between",
      box(
        "field-of-play",
        mapCanvas(play, null),
        scene.strip.entries.length > 0 && box("top", strip(scene)),
        floorList(scene.floors),
        box(
          "lower",
          !blows && resultLine(scene),
          h(
            "div",
            { class: "party", style: { fontSize: Math.min(0.85, 5 / heroes.length) + "rem" } },
            heroes.map(heroCard),
          ),
        ),
        labels(play),
        blows,
        live.card &&
          box(
            action && toScreen(action).x > camera.width / 2 ? "label attack left" : "label attack",
            forecastRows(live.card),
          ),
        live.scene && scenePoster(live.scene),
        live.aftermath &&
          box(
            "poster aftermath column",
            h("h1", { class: "gold" }, live.aftermath.head.title),
            aftermath(live.aftermath),
          ),
      ),
      showing && showing.beside && box("beside", handout(showing.handout)),
    ),
    covers(page),
  );
}

/** @param {Wire.PartyViewHero} hero */
function heroCard({ name, portrait, life, health, reserves, badges, acting }) {
  return box(
    acting ? "hero on" : "hero",
    face(portrait),
    box(
      "wide",
      box("pair", line("name wide", name), line("", health)),
      bar(life),
      box(
        "states",
        badges.map(({ text, good }) => h("span", { class: good ? "good" : "bad" }, text)),
        reserves.map((reserve) => h("span", { class: "secret" }, reserve)),
      ),
    ),
  );
}

/** @param {Wire.Scene} scene */
function resultLine({ result }) {
  return (
    result &&
    box(
      "result",
      line(`${result.text.length > 90 ? "strong" : "headline"} ${result.tone.toLowerCase()}`, result.text),
      line("dim small", result.detail),
    )
  );
}

/** Who fights and what stands out, before the first blow. @param {Wire.SceneCard} card */
function scenePoster({ title, party, others, landmarks }) {
  /** @param {Wire.StripViewEntry[]} entries */
  const side = (entries) =>
    entries.length > 0 &&
    box(
      "column",
      entries.slice(0, 6).map(({ name, portrait }) => box("pair middle strong", face(portrait), name)),
      entries.length > 6 && line("dim", `and ${entries.length - 6} more`),
    );
  return box(
    "poster column",
    h("h1", null, title),
    box("sides", side(party), party.length > 0 && others.length > 0 && line("dim small", "against"), side(others)),
    line("gold small strong", landmarks.slice(0, 10).join("  ·  ")),
  );
}
