// Stepping through the game on show, and its place in a competition.
/** @import { BoardState, Game, GameReport } from "./types" */

import { competitionAddress } from "./address.js";
import { changesOnly } from "./api.js";
import { button, byId, el, fill, link, toast } from "./dom.js";
import { t } from "./text.js";

const POLL_MILLISECONDS = 2000;

export class Replay {
  /** `null` while it cannot be stepped through. @type {Game | null} */
  #game = null;
  /** @type {GameReport | null} */
  #report = null;
  /** How many moves are shown, or `null` to follow the game. @type {number | null} */
  #shown = null;
  #wasLive = false;
  /** @type {(path: string) => Promise<GameReport | null>} */
  #fetch = changesOnly();
  #steps = Promise.resolve();
  #counter = el("bdi", "faint small");

  /** @param {{ redraw(): void, onStep(): void, watch(game: number): void, isSpectator(): boolean }} table */
  constructor(table) {
    this.table = table;
    /** @type {(sign: string, name: string, by: number) => HTMLElement} */
    const control = (sign, name, by) =>
      Object.assign(el("button", "slim", sign), { ariaLabel: name, onclick: () => this.step(by) });
    byId("steps").append(
      control("«", t("first-position"), -Infinity),
      control("‹", t("previous-move"), -1),
      this.#counter,
      control("›", t("next-move"), 1),
      control("»", t("latest-position"), Infinity),
    );
    // The game that follows comes with no update to this one.
    setInterval(() => {
      const mayGoOn = this.#game?.phase === "over" && (this.#report?.pairing || this.#wasLive);
      if ((!this.#report || (mayGoOn && table.isSpectator())) && !document.hidden) this.#load();
    }, POLL_MILLISECONDS);
  }

  /** @param {Game | null} game */
  show(game) {
    const before = this.#game;
    this.#game = game;
    if (before?.id !== game?.id) {
      [this.#report, this.#shown, this.#wasLive] = [null, null, game?.phase !== "over"];
      this.#fetch = changesOnly();
    }
    if (before?.id !== game?.id || before?.phase !== game?.phase) this.#load();
    this.#describe();
  }

  /** The earlier position that is on show, if one is. @returns {BoardState | null} */
  get earlier() {
    const board = this.#shown === null ? undefined : this.#report?.boards[this.#shown];
    if (!this.#game || !board) return null;
    return { ...this.#game, board, moves: this.#game.moves.slice(0, this.#shown ?? 0) };
  }

  /** How many of the game's moves are on the board. */
  get shown() {
    return this.#shown ?? this.#game?.moves.length ?? 0;
  }

  /** @param {number} by */
  step(by) {
    this.#steps = this.#steps.then(() => this.#goTo(this.shown + by));
  }

  /** @param {number} count */
  goTo(count) {
    this.#steps = this.#steps.then(() => this.#goTo(count));
  }

  /** The counter moves only once the board for it is here. @param {number} count */
  async #goTo(count) {
    const game = this.#game;
    if (!game) return;
    const wanted = Math.max(0, count);
    const isEarlier = wanted < game.moves.length;
    // A takeback may have replaced boards since the latest was last left.
    const mustLoad = isEarlier && (this.#shown === null || !this.#report?.boards[wanted]);
    if (mustLoad && !(await this.#load())) return toast(t("no-answer"));
    if (game.id !== this.#game?.id) return;
    this.#shown = isEarlier && this.#report?.boards[wanted] ? wanted : null;
    this.#describe();
    this.table.onStep();
    this.table.redraw();
  }

  /** False if the server did not answer. */
  async #load() {
    const id = this.#game?.id;
    if (id === undefined) return true;
    const report = await this.#fetch(`games/${id}`).catch(() => undefined);
    if (report && id === this.#game?.id) {
      this.#report = report;
      this.#describe();
    }
    return report !== undefined;
  }

  #describe() {
    const [game, pairing] = [this.#game, this.#report?.pairing];
    byId("steps").hidden = !game || game.moves.length === 0;
    const count = game?.moves.length ?? 0;
    this.#counter.textContent = t("move-of", { number: this.#shown ?? count, count });

    const [isSpectator, next] = [this.table.isSpectator(), this.#report?.next];
    fill(byId("onward"), [pairing, next, isSpectator], () =>
      isSpectator
        ? [
            !!pairing &&
              link(
                competitionAddress(pairing.competition, pairing.spectator_key),
                "button slim",
                t("standings-and-boards"),
              ),
            !!next && button(t("next-game"), () => this.table.watch(next), "slim"),
          ]
        : [],
    );
    if (next && isSpectator && this.#wasLive && this.#shown === null) {
      this.#wasLive = false;
      this.table.watch(next);
    }
  }
}
