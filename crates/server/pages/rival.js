// A game against a rival, for a player who waits. The server plays the rival, and keeps nothing.
/** @import { RivalAnswer } from "./types" */

import { Refusal, about, request } from "./api.js";
import { Board, promptFor } from "./board.js";
import { legalMoves } from "./choices.js";
import { byId, fill, say, toast, typed } from "./dom.js";
import { memory } from "./memory.js";
import { t } from "./text.js";
import { select, variantOf, variantOptions } from "./variants.js";

const panel = typed("rivalry", HTMLDetailsElement);
const [games, rivals] = ["rival-game", "rival"].map((id) => typed(id, HTMLSelectElement));
const board = new Board({ move: (move) => ask({ ...latest, move }), change: describe });
/** @type {RivalAnswer | null} */
let latest = null;
/** Each start is a new game to the board, and makes the answers to the one before stale. */
let starts = 0;
let isWaiting = false;

function describe() {
  if (!latest) return say("rival-prompt", "");
  const [{ ending, board: shown }, { rival, rival_begins }] = [latest.now, latest.game];
  const name = t(`rival-${rival}`);
  let prompt = promptFor(shown, board.isChoosingTurn);
  if (isWaiting || board.isMoving) prompt = t("to-move", { name });
  else if (ending?.winner === null) prompt = t("practice-drawn");
  else if (ending)
    prompt =
      (ending.winner === "x") === rival_begins ? t("lost-to", { name }) : t("won-over", { name });
  say("rival-prompt", prompt);
}

/** Shows each of the last moves in turn. @type {(answer: RivalAnswer, boards: RivalAnswer["boards"]) => void} */
function show({ game: { moves }, now }, boards) {
  const state = { id: starts, to_move: now.to_move, swapped: false };
  boards.slice(0, -1).forEach((earlier, index) => {
    const count = moves.length - boards.length + index + 1;
    board.show({ ...state, board: earlier, moves: moves.slice(0, count) });
  });
  board.show({ ...state, board: now.board, moves }, legalMoves(now.board, now.choices));
}

/** @param {{ game?: object, seal?: string, move?: string }} message */
async function ask({ game, seal, move }) {
  const id = starts;
  isWaiting = true;
  try {
    const body = JSON.stringify({ game, seal, move });
    /** @type {RivalAnswer} */
    const answer = await (await request("rival", { method: "POST", body })).json();
    if (id !== starts) return;
    [latest, isWaiting] = [answer, false];
    show(answer, answer.boards);
    // On a phone it would open below the screen.
    if (!move) requestAnimationFrame(() => board.element.scrollIntoView({ block: "nearest" }));
  } catch (error) {
    if (id !== starts) return;
    isWaiting = false;
    toast(error instanceof Refusal ? error.message : t("no-answer"));
    if (latest) show(latest, []);
  }
}

/** @param {boolean} rivalBegins */
function begin(rivalBegins) {
  const cast = variantOf(games.value).rivals;
  const wanted = rivals.value || memory.get("rival");
  fill(rivals, cast, () => cast.map(({ id }) => new Option(t(`rival-${id}`), id)));
  const rival = cast.find(({ id }) => id === wanted) ?? cast[0];
  if (!rival) return;
  rivals.value = rival.id;
  memory.set("rival", rival.id);
  say("rival-style", t(`style-${rival.style}`));
  [latest, starts] = [null, starts + 1];
  ask({ game: { variant: games.value, rival: rival.id, rival_begins: rivalBegins } });
}

/** Offers the game of the player's competition, unless they have begun another. @param {string} variant */
export function suggestGame(variant) {
  if (starts === 0) select(games, variant);
}

/** For when another player signs in. */
export function forgetRival() {
  [latest, panel.open] = [null, false];
}

games.append(...variantOptions());
games.value = about.defaults.variant;
byId("rival-prompt").after(board.element);
board.element.onkeydown = (event) => board.pressKey(event);
games.onchange = rivals.onchange = byId("i-begin").onclick = () => begin(false);
byId("rival-begins").onclick = () => begin(true);
panel.ontoggle = () => panel.open && !latest && begin(false);
