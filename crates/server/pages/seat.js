// A player's card, with a clock that runs between the server's updates.
/** @import { Game } from "./types" */

import { sideOf, stone } from "./board.js";
import { el, fill, person, tag } from "./dom.js";

const LOW_MILLISECONDS = 20_000;

/** @param {number} milliseconds */
function written(milliseconds) {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Seat {
  element = el("div", "seat");
  #clock = el("span", "clock");
  /** @type {number | null} */
  #left = null;
  /** @type {number | null} */
  #runningSince = null;

  /** @type {(game: Game, seat: number, isMe?: boolean) => void} */
  show(game, seat, isMe = false) {
    const [who, side] = [game.players[seat], sideOf(game, seat)];
    const isRunning = game.phase === "running" && game.to_move === seat;
    const isAway = !game.present[seat] && game.phase !== "over";
    fill(this.element, [who, side, isAway, isMe], () => [
      stone(side),
      el("span", "name", person(who)),
      isMe && tag("you"),
      isAway && tag("away"),
      this.#clock,
    ]);
    this.element.classList.toggle("to-move", isRunning || game.ending?.winner === side);
    this.#left = game.clocks?.[seat] ?? null;
    if (this.#left === null) this.label("");
    this.#runningSince = isRunning ? performance.now() : null;
    this.tick();
  }

  /** Shows `text` in place of the clock. @param {string} text */
  label(text) {
    this.#left = null;
    this.#clock.className = "clock";
    this.#clock.textContent = text;
  }

  tick() {
    if (this.#left === null) return;
    const left =
      this.#left - (this.#runningSince === null ? 0 : performance.now() - this.#runningSince);
    if (this.#clock.textContent !== written(left)) this.#clock.textContent = written(left);
    this.#clock.classList.toggle("low", left < LOW_MILLISECONDS);
  }
}
