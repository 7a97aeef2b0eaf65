// A game's rules, and a board to try them on with no clock.
/** @import { Game, Legal } from "./types" */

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

/** @param {string[]} moves */
async function show(moves) {
  const variant = chooser.value;
  try {
    /** @type {{ board: Game["board"], legal: Legal[], ending: Game["ending"] }} */
    const now = await (await request(`practice?game=${variant}&moves=${moves.join(",")}`)).json();
    if (variant !== chooser.value) return;
    played = moves;
    const toMove = moves.length % 2;
    board.show(
      { id: chooser.selectedIndex, moves, board: now.board, to_move: toMove, swapped: false },
      now.legal,
    );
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

/** Opens the rules of a game that the player is about to play. @param {string} variant */
export function teach(variant) {
  if (panel.open && chooser.value === variant) return;
  select(chooser, variant);
  panel.open = true;
  restart();
}

function restart() {
  say("learn-title", t("how-to-play-game", { game: variantName(chooser.value) }));
  if (panel.open) show([]);
}

say("learn-title", t("how-to-play"));
chooser.append(...variantOptions());
chooser.value = about.defaults.variant;
byId("trying").after(board.element);
board.element.onkeydown = (event) => board.pressKey(event);
chooser.onchange = panel.ontoggle = byId("restart").onclick = restart;
