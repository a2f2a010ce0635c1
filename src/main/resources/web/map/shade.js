// Dimming, lamplight and mist. The host chooses the shapes and colors, and they are laid over the ground here.
import { camera } from "./camera.js";

/** Each layer is drawn at the page's own size, which is quick, and kept until it or the camera changes. */
const sheets = [0, 1].map(() => ({ canvas: document.createElement("canvas"), of: /** @type {unknown[]} */ ([]) }));
const scratch = document.createElement("canvas");

/** @type {WeakMap<object, Path2D>} */
const paths = new WeakMap();

/** @param {number} argb */
export function css(argb) {
  return `rgba(${(argb >> 16) & 255}, ${(argb >> 8) & 255}, ${argb & 255}, ${(argb >>> 24) / 255})`;
}

/** @param {HTMLCanvasElement} canvas */
const inkOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {import("./pen.js").Pen} pen @param {Wire.Shade} shade */
export function drawShade({ ink }, shade) {
  const now = [shade, camera.left, camera.top, camera.cell, camera.width, camera.height];
  sheets.forEach((sheet, adds) => {
    const layers = shade.layers.filter((layer) => layer.adds === Boolean(adds));
    if (!layers.length) return;
    const blend = adds ? "lighter" : "multiply";
    if (now.some((part, at) => part !== sheet.of[at])) {
      sheet.of = now;
      drawLayer(sheet.canvas, layers[0]);
      for (const layer of layers.slice(1)) lay(inkOf(sheet.canvas), drawLayer(scratch, layer), blend);
    }
    lay(ink, sheet.canvas, blend);
  });
}

/** @param {CanvasRenderingContext2D} ink @param {HTMLCanvasElement} sheet @param {GlobalCompositeOperation} blend */
function lay(ink, sheet, blend) {
  ink.globalCompositeOperation = blend;
  ink.drawImage(sheet, 0, 0);
  ink.globalCompositeOperation = "source-over";
}

/** @param {HTMLCanvasElement} canvas @param {Wire.ShadeLayer} layer */
function drawLayer(canvas, { color, paints }) {
  if (canvas.width !== camera.width || canvas.height !== camera.height)
    Object.assign(canvas, { width: camera.width, height: camera.height });
  const ink = inkOf(canvas);
  ink.fillStyle = css(color);
  ink.fillRect(0, 0, canvas.width, canvas.height);
  // Shapes come in hundredths of a cell.
  ink.setTransform(camera.cell / 100, 0, 0, camera.cell / 100, camera.left, camera.top);
  for (const paint of paints) {
    if (paint.kind === "Cells" || paint.kind === "Cloud") {
      stretch(ink, paint);
      continue;
    }
    if (paint.kind === "Glow") {
      const [x, y] = [100 * paint.center.x, 100 * paint.center.y];
      const gradient = ink.createRadialGradient(x, y, 0, x, y, 100 * paint.radius);
      paint.stops.forEach((stop) => gradient.addColorStop(stop.share, css(stop.color)));
      ink.fillStyle = gradient;
    } else ink.fillStyle = css(paint.color);
    const path = paths.get(paint) || new Path2D(paint.shapes.join(""));
    paths.set(paint, path);
    ink.fill(path);
  }
  ink.setTransform(1, 0, 0, 1, 0, 0);
  return canvas;
}

/** @type {WeakMap<object, HTMLCanvasElement>} */
const samples = new WeakMap();

/** @param {CanvasRenderingContext2D} ink @param {Wire.ShadeCells | Wire.ShadeCloud} paint */
function stretch(ink, paint) {
  if (paint.kind === "Cells" && !paint.cells.length) return;
  const small = samples.get(paint) || sampled(paint);
  samples.set(paint, small);
  const side = 100 * (paint.kind === "Cloud" ? paint.step : 1);
  ink.imageSmoothingEnabled = paint.kind === "Cloud" || paint.soft;
  ink.drawImage(small, -side, -side, side * small.width, side * small.height);
}

/** A pixel for each cell or sample, with a clear one all round. @param {Wire.ShadeCells | Wire.ShadeCloud} paint */
function sampled(paint) {
  const { columns, rows } = paint.kind === "Cloud" ? paint.samples : camera;
  const canvas = Object.assign(document.createElement("canvas"), { width: columns + 2, height: rows + 2 });
  const ink = inkOf(canvas);
  ink.fillStyle = css(paint.color);
  if (paint.kind === "Cloud") {
    for (let i = 0; i < paint.alpha.length; i++) {
      ink.globalAlpha = (paint.alpha.charCodeAt(i) - 48) / 64;
      ink.fillRect((i % columns) + 1, Math.floor(i / columns) + 1, 1, 1);
    }
  } else {
    const runs = paint.cells;
    for (let i = 0; i < runs.length; i += 3) ink.fillRect(runs[i + 1] + 1, runs[i] + 1, runs[i + 2], 1);
  }
  return canvas;
}
