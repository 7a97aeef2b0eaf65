// A player's card, with a clock that runs between the server's updates.
/** @import { Game } from "./types" */

import { sideOf, stone } from "./board.js";
import { byId, el, fill, nameOf, tag } from "./dom.js";
import { t } from "./text.js";

const LOW_MILLISECONDS = 20_000;

/** @param {number} milliseconds */
function written(milliseconds) {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Seat {
  element = el("div", "seat");
  #clock = el("bdi", "clock");
  /** @type {number | null} */
  #left = null;
  /** @type {number | null} */
  #runningSince = null;

  /** @type {(game: Game, seat: number, isMe?: boolean) => void} */
  show(game, seat, isMe = false) {
    const [who, side] = [game.players[seat], sideOf(game, seat)];
    const isRunning = game.phase === "running" && game.to_move === seat;
    const isAway = !game.present[seat] && game.phase !== "over";
    fill(this.element, [who, side, isAway, isMe, game.rules.variant], () => [
      stone(side, game.board),
      // So that a long right-to-left name loses its end, and not its beginning.
      Object.assign(el("span", "name", nameOf(who)), { dir: "auto" }),
      who.program && tag(t("tag-program")),
      isMe && tag(t("tag-you")),
      isAway && tag(t("tag-away")),
      this.#clock,
    ]);
    this.element.classList.toggle("to-move", isRunning || game.ending?.winner === side);
    this.#clock.className = "clock";
    this.#left = game.clocks?.[seat] ?? null;
    if (this.#left === null) this.label("");
    this.#runningSince = isRunning ? performance.now() : null;
    this.tick();
  }

  /** Shows `text` in place of the clock. @param {string} text */
  label(text, className = "clock") {
    this.#left = null;
    this.#clock.className = className;
    this.#clock.textContent = text;
  }

  tick() {
    if (this.#left === null) return;
    const left =
      this.#left - (this.#runningSince === null ? 0 : performance.now() - this.#runningSince);
    // Only the server can say that time has run out, and with no connection the time is unknown.
    const isRunning = this.#runningSince !== null;
    const text =
      isRunning && !byId("offline").hidden ? "–:––" : written(isRunning ? Math.max(left, 1) : left);
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
    this.#clock.classList.toggle("low", left < LOW_MILLISECONDS);
  }
}
