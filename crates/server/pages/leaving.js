// Tells the server when a player has been away from the page during their own move.
// It is told on their return, since only then can a reload be told from leaving.
/** @import { Connection } from "./connection.js" */

import { memory } from "./memory.js";

/** A shorter absence is a reload, or a slip. */
const LEAST_MILLISECONDS = 1000;

/** @typedef {{ game: number, ply: number }} Move */

export class Leaving {
  /** @type {(Move & { since: number }) | null} */
  #away = JSON.parse(memory.get("away") ?? "null");
  /** The latest move during which they left. @type {Move | null} */
  #left = null;
  #menuOpenedAt = -Infinity;

  /**
   * @param {Connection} connection
   * @param {() => Move | null} awaited The move that the player must now make in a competition.
   */
  constructor(connection, awaited) {
    this.connection = connection;
    this.awaited = awaited;
    // The time that a page takes to load is no absence.
    this.#end(performance.timeOrigin);
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, ({ target }) => {
        if (target instanceof HTMLSelectElement) this.#menuOpenedAt = Date.now();
      });
    // On a phone, a menu of the page's own takes the focus.
    addEventListener("blur", () => {
      if (Date.now() - this.#menuOpenedAt > LEAST_MILLISECONDS) this.#begin();
    });
    addEventListener("focus", () => this.noteReturn());
    addEventListener("visibilitychange", () =>
      document.hidden ? this.#begin() : this.noteReturn(),
    );
  }

  noteReturn() {
    this.#end(Date.now());
    this.report();
  }

  /** Call it with each update too, since a break may have lost it. */
  report() {
    const move = this.awaited();
    if (move && move.game === this.#left?.game && move.ply === this.#left.ply)
      this.connection.send({ type: "left_page", ...move }, true);
  }

  #begin() {
    const move = this.awaited();
    if (!move || this.#away) return;
    this.#away = { ...move, since: Date.now() };
    memory.set("away", JSON.stringify(this.#away));
  }

  /** @param {number} at */
  #end(at) {
    if (!this.#away) return;
    if (at - this.#away.since >= LEAST_MILLISECONDS) this.#left = this.#away;
    this.#away = null;
    memory.set("away", "null");
  }
}
