// What this device has open by itself, with no word to the host: a list beside the map, or a tool in the dock's place.
import { page, send } from "../link.js";
import { forgetLists } from "../lists.js";
import { redraw, renewed } from "../screen.js";

/** @typedef {{title: string, body: () => import("../parts.js").Part}} Drawer */
/** @typedef {{hint: string, buttons: () => import("../parts.js").Part, tool: () => import("../map/gestures.js").Tool | null}} ToolBar */

/** @type {Drawer | null} */
export let drawer = null;
/** @type {ToolBar | null} */
export let toolBar = null;

/** @param {string} title @param {Drawer["body"]} body */
export function openDrawer(title, body) {
  drawer = drawer && drawer.title === title ? null : { title, body };
  forgetLists();
  redraw();
}

export function closeDrawer() {
  drawer = null;
  redraw();
}

/** @param {ToolBar | null} next */
export function takeTool(next) {
  const controls = page && page.play && page.play.controls;
  if (controls && (next || toolBar)) send({ kind: next && controls.hand ? "PutHandAway" : "Cancel" });
  if (next) drawer = null;
  toolBar = next;
  renewed();
  redraw();
}
