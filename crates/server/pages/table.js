// The screen of one game, played or watched.
/** @import { Game, Legal } from "./types" */
/** @import { Connection } from "./connection.js" */

import { about } from "./api.js";
import { Board } from "./board.js";
import { button, byId, el, fill, say } from "./dom.js";
import { Seat } from "./seat.js";

const INSTRUCTIONS = { place: "pick a cell", drop: "pick a column", turn: "place a marble" };

/** @type {AudioContext | undefined} */
let audio;
// A browser allows sound only after a touch.
addEventListener("click", () => (audio ??= new AudioContext()));

function knock() {
  if (!audio) return;
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 520 }), new GainNode(audio)];
  volume.gain
    .setValueAtTime(0.15, audio.currentTime)
    .exponentialRampToValueAtTime(0.001, audio.currentTime + 0.2);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.2);
}

/** @param {string} rows */
function shapePicture(rows) {
  const picture = el(
    "div",
    "shape",
    ...[...rows.replaceAll("/", "")].map((mark) => el("span", mark === "x" ? "on" : "")),
  );
  picture.style.setProperty("--columns", String(rows.indexOf("/")));
  return picture;
}

/** A friendly game that has not begun, or that has no clock and waits for the other player. @type {(game: Game, seat: number | null) => boolean} */
const mayAbandon = (game, seat) =>
  game.competition === null &&
  (game.ply < game.opening + 2 || (game.clocks === null && game.to_move !== seat));

export class Table {
  /** @type {Game | null} */
  game = null;
  /** @type {number | null} */
  #seat = null;
  /** @type {Legal[]} */
  #legal = [];
  /** Kept until the server shows it, and sent again after a break. */
  #pending = /** @type {{ type: "move", game: number, ply: number, move: string } | null} */ (null);
  #isResigning = false;
  #seats = [new Seat(), new Seat()];
  #board = new Board({ move: (move) => this.#play(move), change: () => this.#describe() });

  /**
   * @param {Connection} connection
   * @param {() => void} leave
   */
  constructor(connection, leave) {
    this.connection = connection;
    this.leave = leave;
    byId("actions").before(this.#seats[0].element, this.#board.element, this.#seats[1].element);
    setInterval(() => this.#seats.forEach((seat) => seat.tick()), 100);
  }

  get #isMyTurn() {
    return this.game?.phase === "running" && this.game.to_move === this.#seat;
  }

  /** @type {(game: Game | null, seat: number | null, legal?: Legal[]) => void} */
  show(game, seat, legal = []) {
    const wasMyTurn = this.#isMyTurn && this.game?.id === game?.id;
    if (this.game?.id !== game?.id) {
      this.#isResigning = false;
      scrollTo(0, 0);
    }
    [this.game, this.#seat, this.#legal] = [game, seat, legal];
    byId("table").hidden = !game;
    document.title = this.#isMyTurn ? "Your turn · inarow" : "inarow";
    if (this.#pending?.game !== game?.id || this.#pending?.ply !== game?.ply) this.#pending = null;
    if (!game) return;
    if (this.#isMyTurn && !wasMyTurn) knock();
    if (this.#isMyTurn && this.#pending) this.connection.send(this.#pending, true);
    const shapes = about.variants.find(({ id }) => id === game.rules.variant)?.shapes ?? [];
    fill(byId("shapes"), shapes, () => shapes.map(shapePicture));
    const near = seat ?? 1;
    this.#seats[0].show(game, 1 - near);
    this.#seats[1].show(game, near, seat !== null);
    this.#board.show(game, this.#pending ? [] : legal);
  }

  moveWasRefused() {
    this.#pending = null;
    if (this.game) this.#board.show(this.game, this.#legal);
  }

  /** @param {string} move */
  #play(move) {
    if (!this.game || !this.#isMyTurn || this.#pending) return;
    this.#pending = { type: "move", game: this.game.id, ply: this.game.ply, move };
    this.connection.send(this.#pending, true);
  }

  #describe() {
    const game = this.game;
    if (!game) return;
    const hasOpening = game.opening > 0 && game.moves.length < game.opening + 2;
    say("title", hasOpening ? `${game.title} · from a set opening` : game.title);
    say("prompt", game.note ?? this.#prompt(game));
    const { id, phase, draw_offer, rematch_offer, present, can_swap } = game;
    const state = [
      id,
      phase,
      draw_offer,
      rematch_offer,
      present,
      can_swap,
      this.#seat,
      this.#isResigning,
      mayAbandon(game, this.#seat),
    ];
    fill(byId("actions"), state, () => this.#actions(game));
  }

  /** @param {Game} game */
  #prompt(game) {
    if (!this.#isMyTurn) return `${game.players[game.to_move].name} is to move`;
    if (this.#pending) return "Sending your move…";
    if (this.#board.isChoosingTurn) return "Turn a quadrant: pick an arrow";
    const what = INSTRUCTIONS[game.board.mechanic];
    return `Your turn: ${what}${game.can_swap ? ", or swap" : ""}`;
  }

  /** @param {Game} game */
  #actions(game) {
    const seat = this.#seat;
    const back = button(seat === null ? "Back" : "Leave the board", this.leave);
    /** @type {(type: string, offer: number | null, noun: string) => HTMLElement[]} */
    const offers = (type, offer, noun) => {
      const answer = (/** @type {boolean} */ agree) => () =>
        this.connection.send({ type, game: game.id, agree });
      if (offer === null) return [button(`Offer a ${noun}`, answer(true))];
      if (offer === seat) return [button(`Withdraw your offer of a ${noun}`, answer(false))];
      return [button(`Accept a ${noun}`, answer(true), "main"), button("Decline", answer(false))];
    };
    const askToResign = (/** @type {boolean} */ isResigning) => () => {
      this.#isResigning = isResigning;
      this.#describe();
    };
    if (seat === null) return [back];
    if (game.phase === "over") {
      const mayRematch = game.competition === null && game.present[1 - seat];
      return [...(mayRematch ? offers("rematch", game.rematch_offer, "rematch") : []), back];
    }
    if (this.#isResigning) {
      const resign = () => this.connection.send({ type: "resign", game: game.id });
      return [
        el("span", "", "Resign?"),
        button("Yes, resign", resign),
        button("Play on", askToResign(false), "main"),
      ];
    }
    return [
      game.can_swap &&
        this.#isMyTurn &&
        button("Swap: take over x", () => this.#play("swap"), "main"),
      ...offers("draw", game.draw_offer, "draw"),
      mayAbandon(game, seat) &&
        button("Call off the game", () => this.connection.send({ type: "abandon", game: game.id })),
      button("Resign", askToResign(true)),
    ];
  }
}
