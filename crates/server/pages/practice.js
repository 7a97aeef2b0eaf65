// A game's rules, and a board to try them on with no clock.
/** @import { Game, Legal } from "./types" */

import { about, request } from "./api.js";
import { Board } from "./board.js";
import { byId, el, fill, say, toast, typed } from "./dom.js";
import { select, variantName, variantOf, variantOptions } from "./variants.js";

const MOVES = {
  place: "Take turns to put a stone on any empty cell.",
  drop: "Take turns to drop a stone into a column.",
  turn: "Take turns to place a stone, and then turn one quadrant a quarter turn. A shape made by placing counts at once. One made by a turn counts for its owner, and one for each player is a draw.",
};

/** @param {string} variant */
export const shapePictures = (variant) =>
  variantOf(variant).shapes.map((rows) => {
    const marks = [...rows.replaceAll("/", "")];
    const picture = el(
      "div",
      "shape",
      ...marks.map((mark) => el("span", mark === "x" ? "on" : "")),
    );
    picture.style.setProperty("--columns", String(rows.indexOf("/")));
    return picture;
  });

/** @type {(variant: string, mechanic: Game["board"]["mechanic"]) => string} */
export const rulesOf = (variant, mechanic) => {
  const { goal, avoids } = variantOf(variant);
  return `${MOVES[mechanic]} The first to make ${goal} ${avoids ? "loses" : "wins"}, as in these pictures, any way round.`;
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
    const { goal, avoids } = variantOf(variant);
    const how = avoids ? `: the other side has ${goal}` : ` with ${goal}`;
    const result = now.ending?.winner ? `${now.ending.winner} wins${how}.` : "A draw.";
    say(
      "trying",
      now.ending ? result : `Try it: you play both sides, and ${"xo"[toMove]} is to move.`,
    );
  } catch {
    toast("The server did not answer. Press Start again.");
  }
}

/** Opens the rules of a game that the player is about to play. @param {string} variant */
export function teach(variant) {
  if (panel.open && chooser.value === variant) return;
  select(chooser, variant);
  panel.open = true;
  restart();
}

function restart() {
  say("learn-title", `How to play ${variantName(chooser.value)}`);
  if (panel.open) show([]);
}

chooser.append(...variantOptions());
chooser.value = about.defaults.variant;
byId("trying").after(board.element);
board.element.onkeydown = (event) => board.pressKey(event);
chooser.onchange = panel.ontoggle = byId("restart").onclick = restart;
