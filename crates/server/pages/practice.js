// A game's rules, and a board to try them on with no clock.
/** @import { Game, KeptPosition } from "./types" */

import { about, request } from "./api.js";
import { Board, isLarge } from "./board.js";
import { legalMoves } from "./choices.js";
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
      ...marks.map((mark) => el("span", mark === "x" ? "on" : mark === "-" ? "off" : "")),
    );
    picture.dir = "ltr";
    picture.style.setProperty("--columns", String(rows.split("/")[0].length));
    return picture;
  });

/** @type {(variant: string, board: Game["board"]) => string} */
export const rulesOf = (variant, board) => {
  const [goal, { avoids, shapes, moves_per_turn, has_neutral }] = [
    goalOf(variant),
    variantOf(variant),
  ];
  return paragraph(
    t(`moves-${board.mechanic}`),
    board.tiles === 3 && t("rule-nine-tiles"),
    moves_per_turn === 2 && t("rule-two-moves"),
    avoids ? t("rule-avoid", { goal }) : t("rule-make", { goal }),
    shapes.some((shape) => shape.includes("-")) && t("rule-exact"),
    has_neutral && t("rule-neutral"),
    isLarge(board) && t("large-board-advice"),
  );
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
    const legal = legalMoves(now.board, now.choices);
    board.show({ id, moves, board: now.board, to_move: toMove, swapped: false }, legal);
    say("rules", rulesOf(variant, now.board));
    fill(byId("examples"), variant, () => shapePictures(variant));
    const [prompt, number] = [
      t("practice-to-move", { side: "xo"[toMove] }),
      now.board.move_of_turn,
    ];
    const advice = number ? t("of-two-moves", { prompt, number }) : prompt;
    say("trying", now.ending ? resultOf(variant, now.ending.winner) : advice);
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
