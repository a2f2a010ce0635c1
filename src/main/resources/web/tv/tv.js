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
  const action = live.aim ? live.aim.line.to : live.area && (live.area.at || live.area.from);
  return box(
    "play",
    box("top", strip(scene)),
    box(
      "between",
      heroes.length + scene.floors.entries.length > 0 &&
        h(
          "div",
          {
            class: "side column",
            style: { fontSize: Math.min(1, 6.5 / (heroes.length * 1.3 + scene.floors.entries.length * 0.7)) + "rem" },
          },
          heroes.map(heroCard),
          floorList(scene.floors),
        ),
      box(
        "field-of-play",
        mapCanvas(play, null),
        labels(play),
        blowScene(scene),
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
    resultBand(scene),
    covers(page),
  );
}

/** @param {Wire.PartyViewHero} hero */
function heroCard({ name, portrait, life, health, reserves, badges, acting }) {
  return box(
    acting ? "hero on" : "hero",
    box("pair middle", face(portrait), box("wide", line("name", name), bar(life), line("", health))),
    reserves.slice(0, 3).map((reserve) => line("secret", reserve)),
    badges.slice(0, 4).map(({ text, good }) => line(good ? "good" : "bad", text)),
  );
}

/** Until something has happened, it tells whose turn it is. @param {Wire.Scene} scene */
function resultBand({ result, strip: { entries } }) {
  const acting = entries.find(({ status }) => status === "ACTING");
  return box(
    "result",
    result
      ? [
          line(`${result.text.length > 90 ? "strong" : "headline"} ${result.tone.toLowerCase()}`, result.text),
          line("dim small", result.detail),
        ]
      : acting && line("headline", acting.name + " to act"),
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
