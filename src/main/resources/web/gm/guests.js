// Who is at the table, and what the TV looks at.
import { page, send } from "../link.js";
import { camera, center } from "../map/camera.js";
import { box, button, chips, icon, line, qrCode, row, sender } from "../parts.js";
import { openDrawer } from "../play/local.js";
import { renewed } from "../screen.js";

const DEVICES = { PLAYER: "cellphone", GM: "tablet", TV: "television" };
/** @type {{id: Wire.TvSetupAim, label: string}[]} */
const AIMS = [
  { id: "WHOLE_MAP", label: "Whole map" },
  { id: "FOLLOW", label: "Follow the action" },
];

/** The next guest slides under the finger. @param {Wire.PageGuestRow} row */
export function guestButtons({ guest, name, asksToJoin, self }) {
  return [
    asksToJoin &&
      button(
        "Admit",
        () => {
          renewed();
          send({ kind: "Admit", guest, name });
        },
        "primary",
      ),
    !self &&
      button(asksToJoin ? "Turn away" : "Unseat", () => {
        renewed();
        send({ kind: "Unseat", guest });
      }),
  ];
}

/** @param {Wire.PageGmView} gmView */
export function guests({ invitation, inviting, locked, guests: all }) {
  return [
    invitation &&
      box(
        "pair middle",
        qrCode(invitation),
        box(
          "wide small",
          line("dim", "Players scan this, or open"),
          line("strong", invitation.address),
          line("heading gold", invitation.code),
          line("dim", `On a TV, open ${invitation.address}/tv`),
        ),
      ),
    box(
      "even",
      sender("On the TV", { kind: "ShowCode", on: !inviting }, inviting ? "tile on" : "tile", "qrcode"),
      sender("Lock", { kind: "Lock", on: !locked }, locked ? "tile on" : "tile", "lock-outline"),
      sender("New code", { kind: "RenewCode" }, "tile", "restore"),
    ),
    all.map((row) =>
      box(
        "pair middle",
        icon(DEVICES[row.role]),
        box(
          "wide",
          line("strong", row.name),
          line(
            "dim small",
            row.self
              ? "This device"
              : !row.here
                ? "Away"
                : row.asksToJoin
                  ? "Asks to join"
                  : row.admitted
                    ? "Here"
                    : "Has scanned the code",
          ),
        ),
        guestButtons(row),
      ),
    ),
    row("Move to another device", "Shows the GM’s code: keep it from the players", icon("tablet-cellphone"), () => {
      send({ kind: "InviteGm" });
      openDrawer("The GM’s code", gmCode);
    }),
  ];
}

function gmCode() {
  const invitation = page && page.gmView && page.gmView.gmInvitation;
  return invitation
    ? [
        qrCode(invitation),
        line("", `Scan this, or open ${invitation.address}/gm and type`),
        line("heading gold", invitation.code),
      ]
    : line("dim", "It has been used.");
}

/** @param {Wire.PageGmView} gmView */
export function tvPanel({ aim }) {
  const frame = () => ({ center: center(), columns: camera.width / camera.cell, rows: camera.height / camera.cell });
  return [
    chips(AIMS, [aim], (next) => send({ kind: "AimTv", aim: next })),
    row(
      "Show what I see",
      "The TV holds this part of the map",
      icon("crop-free"),
      () => send({ kind: "FrameTv", frame: frame() }),
      aim === "FRAME" ? "on" : "",
    ),
  ];
}
