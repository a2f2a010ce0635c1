// Calls a player to their turn or their question, and keeps taps from landing on buttons that have just changed.
import { listen, page } from "../link.js";
import { cardClosed, redraw, renewed } from "../screen.js";
import { closeDrawer, takeTool, toolBar } from "./local.js";

/** "Your turn, Ana", while it shows. */
export let banner = "";

let before = { moment: "", panel: "", encounter: "", card: false };
let timer = 0;

/** @param {string} words */
function call(words) {
  banner = words;
  clearTimeout(timer);
  timer = setTimeout(() => {
    banner = "";
    redraw();
  }, 2600);
  // An iPhone cannot.
  if (navigator.vibrate) navigator.vibrate([120, 60, 120]);
}

listen(() => {
  const play = page && page.play;
  if (!play || !play.controls) return;
  const { dock, panel } = play.controls;
  const now = {
    moment: dock.moment + dock.acting,
    panel: panel ? panel.head.key : "",
    encounter: page && page.gmView ? page.gmView.encounter : "",
    card: Boolean(panel && /CardView|DieView/.test(panel.kind)),
  };
  if (before.card && !panel) cardClosed();
  if (now.encounter !== before.encounter && toolBar) takeTool(null);
  const ownTurn = play.own.some((id) => id === dock.acting);
  const asked = Boolean(panel && panel.head.question && panel.kind !== "WaitView");
  if (now.moment !== before.moment || now.panel !== before.panel) renewed();
  if (now.moment !== before.moment) banner = "";
  if (now.panel !== before.panel && panel && panel.kind !== "WaitView") {
    closeDrawer();
    if (toolBar) takeTool(null);
    if (asked && play.own.length && !ownTurn) call("Your answer is needed");
  }
  if (now.moment !== before.moment && ownTurn) {
    closeDrawer();
    call("Your turn, " + dock.name);
  }
  document.title = (ownTurn ? "Your turn · " : asked ? "Your answer · " : "") + "Highground";
  before = now;
});
