// Stepping through the game on show, and its place in a competition.
/** @import { BoardState, Game, GameReport } from "./types" */

import { changesOnly } from "./api.js";
import { button, byId, el, fill, link, say } from "./dom.js";
import { sentence } from "./sentences.js";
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
  #counter = el("bdi", "faint small");

  /** @param {{ redraw(): void, watch(game: number): void, isSpectator(): boolean }} table */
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
    // A correction and the pairing's next game come with no update to this game.
    setInterval(() => {
      const isSettled = this.#report && !(this.#report.pairing && this.#game?.phase === "over");
      if (!isSettled && !document.hidden) this.#load();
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

  /** @param {number} by */
  async step(by) {
    const game = this.#game;
    if (!game) return;
    const wanted = Math.max(0, (this.#shown ?? game.moves.length) + by);
    const isLeavingLatest = this.#shown === null;
    this.#shown = wanted < game.moves.length ? wanted : null;
    if (isLeavingLatest || !this.earlier) await this.#load();
    this.#describe();
    this.table.redraw();
  }

  async #load() {
    const id = this.#game?.id;
    if (id === undefined) return;
    const report = await this.#fetch(`games/${id}`).catch(() => null);
    if (!report || id !== this.#game?.id) return;
    this.#report = report;
    this.#describe();
  }

  #describe() {
    const [game, pairing] = [this.#game, this.#report?.pairing];
    byId("steps").hidden = !game || game.moves.length === 0;
    const count = game?.moves.length ?? 0;
    this.#counter.textContent = t("move-of", { number: this.#shown ?? count, count });
    say("correction", pairing?.correction ? sentence(pairing.correction) : "");
    const [isSpectator, next] = [this.table.isSpectator(), pairing?.next];
    fill(byId("onward"), [pairing, isSpectator], () =>
      pairing && isSpectator
        ? [
            link(
              `competition?id=${pairing.competition}&round=${pairing.round}`,
              "button slim",
              t("back-to-round", { round: pairing.round }),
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
