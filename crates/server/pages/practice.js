// A game's rules, and a board to try them on with no clock.
/** @import { Game, KeptPosition } from "./types" */

import { about, request } from "./api.js";
import { Board } from "./board.js";
import { byId, el, fill, say, toast, typed } from "./dom.js";
import { paragraph, t } from "./text.js";
import { goalOf, select, variantName, variantOf, variantOptions } from "./variants.js";

/** @param {string} variant */
export const shapePictures = (variant) =>
  variantOf(variant).shapes.map((rows) => {
    const marks = [...rows.replaceAll("/", "")];
    const picture = el(
      "div",
      "shape",
      ...marks.map((mark) => el("span", mark === "x" ? "on" : "")),
    );
    picture.dir = "ltr";
    picture.style.setProperty("--columns", String(rows.indexOf("/")));
    return picture;
  });

/** @type {(variant: string, mechanic: Game["board"]["mechanic"]) => string} */
export const rulesOf = (variant, mechanic) => {
  const goal = goalOf(variant);
  const rule = variantOf(variant).avoids ? t("rule-avoid", { goal }) : t("rule-make", { goal });
  return paragraph(t(`moves-${mechanic}`), rule);
};

const [panel, chooser] = [typed("learn", HTMLDetailsElement), typed("learnt", HTMLSelectElement)];
const board = new Board({ move: (move) => show([...played, move]), change() {} });
/** @type {string[]} */
let played = [];
/** Each start is a new game to the board, which then drops a stone that waits for its turn. */
let starts = 0;

/** @param {string[]} moves */
async function show(moves) {
  const [variant, id] = [chooser.value, starts];
  try {
    /** @type {KeptPosition} */
    const now = await (await request(`practice?game=${variant}&moves=${moves.join(",")}`)).json();
    if (id !== starts) return;
    played = moves;
    const toMove = now.to_move;
    board.show({ id, moves, board: now.board, to_move: toMove, swapped: false }, now.legal);
    say("rules", rulesOf(variant, now.board.mechanic));
    fill(byId("examples"), variant, () => shapePictures(variant));
    say(
      "trying",
      now.ending
        ? resultOf(variant, now.ending.winner)
        : t("practice-to-move", { side: "xo"[toMove] }),
    );
  } catch {
    toast(t("practice-no-answer"));
  }
}

/** @type {(variant: string, winner: string | null) => string} */
function resultOf(variant, winner) {
  if (!winner) return t("practice-drawn");
  const args = { winner, goal: goalOf(variant) };
  return variantOf(variant).avoids ? t("practice-avoided", args) : t("win-shape", args);
}

/** Moves the rules into `host`, or with null back to the lobby. @param {HTMLElement | null} host */
export function placeRules(host) {
  if (host) host.append(panel);
  else if (!byId("home").contains(panel)) byId("rivalry").after(panel);
}

/** Opens the rules of a game that the player is about to play. @param {string} variant */
export function teach(variant) {
  if (panel.open && chooser.value === variant) return;
  select(chooser, variant);
  panel.open = true;
  restart();
}

function restart() {
  starts += 1;
  say("learn-title", t("how-to-play-game", { game: variantName(chooser.value) }));
  if (panel.open) show([]);
}

say("learn-title", t("how-to-play"));
chooser.append(...variantOptions());
chooser.value = about.defaults.variant;
byId("trying").after(board.element);
board.element.onkeydown = (event) => board.pressKey(event);
chooser.onchange = panel.ontoggle = byId("restart").onclick = restart;
