// The map: one canvas of the screen's size, drawn layer by layer.
import { listen, page } from "../link.js";
import { h } from "../preact.js";
import { clamp } from "../screen.js";
import { camera, distance, isOnScreen, toScreen } from "./camera.js";
import { drawEffects, enact, forgetEffects, ping } from "./effects.js";
import { drawFigures, forgetFigures, pieceOf } from "./figures.js";
import { follow, forgetCamera } from "./follow.js";
import { cancelGesture, finger, gestures, stroke } from "./gestures.js";
import { drawGround, followGround, forgetGround, isPainted } from "./ground.js";
import { placeLabels } from "./labels.js";
import { COLORS, Pen } from "./pen.js";
import { drawPlaces } from "./places.js";
import { colorOf, drawAim, drawArea, drawCovered, drawMark, drawRoute, label } from "./plans.js";
import { drawPortrait } from "./portrait.js";
import { drawReach } from "./reach.js";
import { drawShade } from "./shade.js";
import { isOut } from "./token.js";

/** @type {Wire.Scene | null} */
let shown = null;

listen((news) => {
  const scene = page && page.play && page.play.scene;
  if (!scene || !shown || scene.tiles.sheet !== shown.tiles.sheet || scene.tiles.edition < shown.tiles.edition) {
    forgetGround();
    forgetEffects();
  } else followGround(shown.tiles, scene.tiles);
  if (!scene) {
    cancelGesture();
    forgetFigures();
    forgetCamera();
  }
  shown = scene;
  for (const each of news) {
    if (each.kind === "Pinged") ping(each.at);
    if (each.kind === "Happened" && scene) enact(each.lines, scene, moves());
  }
});

const moves = () => Boolean(page && page.stage && page.stage.motion);

/** @param {Wire.PagePlay} play @param {import("./gestures.js").Tool | null} tool */
export function mapCanvas({ controls }, tool) {
  return h("canvas", { id: "map", role: "img", "aria-label": "Map", ...(controls ? gestures(tool) : {}) });
}

export function drawMap() {
  const canvas = document.querySelector("canvas#map");
  const play = page && page.play;
  if (!(canvas instanceof HTMLCanvasElement) || !play || !canvas.clientHeight) return;
  const { scene, live } = play;
  // A larger canvas can end the page on an iPhone.
  const density = Math.min(2, devicePixelRatio);
  Object.assign(camera, {
    width: canvas.clientWidth,
    height: canvas.clientHeight,
    columns: scene.map.columns,
    rows: scene.map.rows,
  });
  const [width, height] = [camera.width, camera.height].map((pixels) => Math.round(pixels * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  if (!finger()) follow(play, moves());

  const pen = new Pen(canvas);
  pen.scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  pen.ink.setTransform(density, 0, 0, density, 0, 0);
  drawGround(pen, scene.tiles, density);
  drawShade(pen, scene.shade);
  drawPlaces(pen, scene);
  if (live.reach) drawReach(pen, live.reach, scene.pieces);
  scene.marks.forEach((mark) => drawMark(pen, mark, scene, false));
  if (live.aim) drawAim(pen, live.aim);
  [...live.alongside, live.drag].forEach((drag) => drag && drawRoute(pen, drag, scene));
  live.alongside.forEach(({ spot, forecast }) => {
    const target = forecast && pieceOf(scene, forecast.target);
    if (target) drawAim(pen, { line: { from: spot, to: target.spot }, cut: null });
  });
  if (live.area) drawArea(pen, live.area);
  drawEffects(pen, true, moves());
  drawFigures(pen, play, moves());
  live.alongside.forEach((drag) =>
    label(pen, drag.meters, colorOf(drag), 14, drag.spot, 0.6 * camera.cell + 12 * pen.scale),
  );
  if (live.area) drawCovered(pen, live.area, scene);
  if (live.mark) drawMark(pen, live.mark, scene, true);
  drawEffects(pen, false, moves());
  drawEdgeMarkers(pen, play);
  if (stroke && stroke.draw) stroke.draw(pen);
  placeLabels(play);
  // For tests, which cannot read a canvas.
  Object.assign(canvas.dataset, { left: camera.left, top: camera.top, cell: camera.cell, painted: isPainted() });
}

/** A small portrait at the screen's edge for those out of frame. Where they crowd, one's own hero and whoever acts come first. @param {Pen} pen @param {Wire.PagePlay} play */
function drawEdgeMarkers(pen, { scene, own }) {
  const radius = 15 * pen.scale;
  /** @type {Wire.Point[]} */
  const taken = [];
  /** @param {Wire.ScenePiece} piece */
  const rank = ({ token }) => (own.includes(token.id) ? 0 : token.acting ? 1 : token.portrait.team === "PARTY" ? 3 : 2);
  for (const { token, spot } of [...scene.pieces].sort((one, other) => rank(one) - rank(other))) {
    const real = toScreen(spot);
    const at = {
      x: clamp(real.x, 1.6 * radius, camera.width - 1.6 * radius),
      y: clamp(real.y, 1.6 * radius, camera.height - 1.6 * radius),
    };
    if (!isOut(token) && !isOnScreen(spot, 0) && taken.every((other) => distance(other, at) > 1.5 * radius)) {
      taken.push(at);
      pen.at(at.x, at.y, radius / 10, () => {
        pen.at(0, 0, 1, () => {
          pen.ink.rotate(Math.atan2(real.y - at.y, real.x - at.x));
          pen.lines([[16, 0, 6, -9, 6, 9]], true).fill(COLORS.text);
        });
        pen.circle(10.6).fill(COLORS.void).stroke(COLORS.text, 0.8);
        drawPortrait(pen, token.portrait, 10);
      });
    }
  }
}
