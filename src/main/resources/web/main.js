// The page is one more front end: it draws what the host sends, sends what fingers do, and holds no rule.
import { codeForm, elsewhere, lobby, readCode, waitingRoom } from "./join.js";
import { connect, page, role, state } from "./link.js";
import { drawMap } from "./map/map.js";
import { box, line } from "./parts.js";
import { playScreen } from "./play/frame.js";
import { render } from "./preact.js";
import { isRenewed, onRedraw, redraw, toast } from "./screen.js";
import { covers } from "./tv/covers.js";
import { tvScreen } from "./tv/tv.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

function content() {
  if (state === "unseated") return codeForm();
  if (state === "elsewhere") return elsewhere();
  if (!page) return lobby();
  if (page.door) return waitingRoom(page, page.door);
  return page.play ? (role === "TV" ? tvScreen : playScreen)(page, page.play) : covers(page);
}

onRedraw(() =>
  render(
    [box("content", content()), line("toast", toast), state === "lost" && line("lost", "Looking for the table…")],
    root,
  ),
);
onRedraw(drawMap);

// A browser that cannot run this keeps the sentence that says so.
root.textContent = "";
document.documentElement.className = role.toLowerCase();
// Safari zooms the whole page at a pinch, whatever the style sheet says.
document.addEventListener("gesturestart", (event) => event.preventDefault());
root.addEventListener(
  "click",
  (event) => isRenewed(Boolean(/** @type {Element} */ (event.target).closest(".next"))) && event.stopPropagation(),
  true,
);
// After sleep a request may look alive and be dead.
document.addEventListener("visibilitychange", () => !document.hidden && connect());
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("hashchange", readCode);
addEventListener("resize", redraw);
readCode();
connect();
redraw();
