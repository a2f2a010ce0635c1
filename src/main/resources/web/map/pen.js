// Draws on a canvas in the app's own manner.
import { ICON_BOX, outline } from "../art.js";

export const COLORS = {
  void: "#0c0e12",
  bar: "#14171d",
  panel: "#1b2028",
  text: "#eef1f5",
  dim: "#a3adbb",
  accent: "#4aa3ff",
  foe: "#f4694b",
  good: "#5ce0b0",
  gold: "#ffc857",
  pink: "#ff7ab6",
  bad: "#ff9b8a",
  secret: "#c9a2ff",
  ink: "#7fe3ff",
  chalk: "#f6ecd0",
  casing: "rgba(12, 14, 18, 0.7)",
};

/** By gait; the last is too far. */
export const RANKS = [COLORS.good, COLORS.gold, COLORS.pink, COLORS.bad];

/** @type {Map<string, Path2D>} */
const icons = new Map();

/** A method either sets the shape, or paints the one that is set. */
export class Pen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.ink = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** Of words and lines: larger on a TV. */
    this.scale = 1;
  }

  /** @param {number} x @param {number} y @param {number} size @param {() => void} draw */
  at(x, y, size, draw) {
    this.ink.save();
    this.ink.translate(x, y);
    this.ink.scale(size, size);
    draw();
    this.ink.restore();
  }

  /** @param {number} opacity @param {() => void} draw */
  faint(opacity, draw) {
    this.ink.save();
    this.ink.globalAlpha *= opacity;
    draw();
    this.ink.restore();
  }

  /** @param {number} radius */
  circle(radius, x = 0, y = 0) {
    this.ink.beginPath();
    this.ink.arc(x, y, radius, 0, 2 * Math.PI);
    return this;
  }

  /** @param {number[][]} strokes each a list of x, y, x, y… */
  lines(strokes, closed = false) {
    this.ink.beginPath();
    for (const stroke of strokes) {
      this.ink.moveTo(stroke[0], stroke[1]);
      for (let i = 2; i < stroke.length; i += 2) this.ink.lineTo(stroke[i], stroke[i + 1]);
      if (closed) this.ink.closePath();
    }
    return this;
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  rectangle(x, y, width, height) {
    this.ink.beginPath();
    this.ink.rect(x, y, width, height);
    return this;
  }

  /** @param {string | CanvasGradient} color */
  fill(color, opacity = 1) {
    this.faint(opacity, () => {
      this.ink.fillStyle = color;
      this.ink.fill("evenodd");
    });
    return this;
  }

  /** @param {string} color @param {number} width @param {number[]} [dashes] @param {CanvasLineCap} [cap] */
  stroke(color, width, dashes = [], cap = "round") {
    Object.assign(this.ink, { strokeStyle: color, lineWidth: width, lineCap: cap, lineJoin: "round" });
    this.ink.setLineDash(dashes);
    this.ink.stroke();
    return this;
  }

  /** A bright line on a dark one. @param {string} color @param {number} width @param {number[]} [dashes] */
  cased(color, width, dashes) {
    return this.stroke(COLORS.casing, width + 2.5, dashes).stroke(color, width, dashes);
  }

  /** Gives the words' width in that size. @param {string} words @param {number} size */
  measure(words, size) {
    this.ink.font = `600 ${size}px Inter, system-ui, sans-serif`;
    return this.ink.measureText(words).width;
  }

  /** Centered. @param {string} words @param {string} color @param {number} size */
  text(words, color, size, x = 0, y = 0, room = 26 * size) {
    this.measure("", size);
    Object.assign(this.ink, { fillStyle: color, textAlign: "center", textBaseline: "alphabetic" });
    this.ink.fillText(words, x, y + 0.36 * size, room);
  }

  /** Words on a dark plate. @param {string} words @param {string} color @param {number} size @param {number} x @param {number} y */
  pill(words, color, size, x, y) {
    const short = words.length > 48 ? words.slice(0, 47) + "…" : words;
    const radius = 0.8 * size;
    const half = Math.max(0, this.measure(short, size) / 2 - 0.2 * size);
    this.ink.beginPath();
    this.ink.arc(x - half, y, radius, Math.PI / 2, -Math.PI / 2);
    this.ink.arc(x + half, y, radius, -Math.PI / 2, Math.PI / 2);
    this.ink.closePath();
    this.fill(COLORS.bar, 0.92).faint(0.7, () => this.stroke(color, 1));
    this.text(short, color, size, x, y, 48 * size);
  }

  /** Centered. @param {string} name @param {string} color @param {number} size */
  icon(name, color, size, x = 0, y = 0) {
    const data = outline(name);
    if (data) {
      const path = icons.get(name) || new Path2D(data);
      icons.set(name, path);
      this.at(x - size / 2, y - size / 2, size / ICON_BOX, () => {
        this.ink.fillStyle = color;
        this.ink.fill(path);
      });
    }
  }

  /** An icon on a dark disk. @param {string} name @param {string} color @param {number} radius @param {number} x @param {number} y */
  sign(name, color, radius, x, y) {
    this.circle(radius, x, y).fill(COLORS.bar);
    this.icon(name, color, 1.5 * radius, x, y);
  }
}
