// The screen of one game, played or watched.
/** @import { Game, Legal } from "./types" */
/** @import { Connection } from "./connection.js" */

import { Board, hasCrossings, promptFor } from "./board.js";
import { afterAMoment, button, byId, el, fill, isolate, nameOf, say } from "./dom.js";
import { Leaving } from "./leaving.js";
import { noteOf } from "./note.js";
import { placeRules, rulesOf, shapePictures } from "./practice.js";
import { Replay } from "./replay.js";
import { Review } from "./review.js";
import { Seat } from "./seat.js";
import { decimal, t } from "./text.js";
import { described, titleOf, variantOf } from "./variants.js";

/** Opened from a link to one game, and signed in as nobody. A player's own tab stays theirs on a reload. */
export const isWatchPage = location.hash.startsWith("#watch=") && !history.state?.isPlayers;

/** In characters. A longer one is written smaller, since its place cannot grow. */
const LONG_PROMPT = 48;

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

/** The open offer, or else who has gone. @type {(game: Game, seat: number | null) => string} */
function eventIn(game, seat) {
  const nameAt = (/** @type {number} */ index) => isolate(nameOf(game.players[index]));
  for (const type of /** @type {const} */ (["takeback", "draw", "rematch"])) {
    const by = game[`${type}_offer`] ?? null;
    if (by !== null)
      return by === seat ? t(`asked-${type}`) : t(`asks-${type}`, { name: nameAt(by) });
  }
  if (seat === null || game.present[1 - seat]) return "";
  if (game.phase === "running") return t("lost-connection", { name: nameAt(1 - seat) });
  return game.phase === "over" && game.competition === null
    ? t("left-board", { name: nameAt(1 - seat) })
    : "";
}

/** @param {Game} game */
function scoreOf({ series, players }) {
  if (!series || series.wins[0] + series.wins[1] + series.draws === 0) return "";
  const [first, second] = players.map((who) => isolate(nameOf(who)));
  const [first_points, second_points] = series.wins.map((wins) => decimal(wins + series.draws / 2));
  return t("series-score", { first, first_points, second, second_points });
}

/** A friendly game that has not begun, or that has no clock and waits for the other player. @type {(game: Game, seat: number | null) => boolean} */
const mayAbandon = (game, seat) =>
  game.competition === null &&
  (!game.both_moved || (game.clocks === null && game.to_move !== seat));

/** @param {Game} game */
const mayTakeBack = (game) => game.competition === null && game.ply > game.opening;

export class Table {
  /** @type {Game | null} */
  game = null;
  /** A game that was asked for and has not come, which is asked for again after a break. @type {number | null} */
  wanted = null;
  /** The move at which that game's review is to open. @type {number | null} */
  wantedMove = null;
  /** @type {number | null} */
  #seat = null;
  /** @type {Legal[]} */
  #legal = [];
  /** Kept until the server shows it, and sent again after a break. */
  #pending = /** @type {{ type: "move", game: number, ply: number, move: string } | null} */ (null);
  #leaving;
  #isResigning = false;
  #seats = [new Seat(), new Seat()];
  #board = new Board({ move: (move) => this.#play(move), change: () => this.#describe() });
  /** @type {Replay} */
  #replay = new Replay({
    redraw: () => this.#redraw(),
    watch: (game) => this.connection.send({ type: "watch", game: (this.wanted = game) }, true),
    onStep: () => this.#review.leaveLine(),
    isSpectator: () => this.#seat === null,
  });
  /** @type {Review} */
  #review = new Review({
    redraw: () => this.#redraw(),
    goTo: (number) => this.#replay.goTo(number),
    shown: () => this.#replay.shown,
  });

  /**
   * @param {Connection} connection
   * @param {() => void} leave
   */
  constructor(connection, leave) {
    this.connection = connection;
    this.leave = leave;
    addEventListener("keydown", (event) => this.#pressKey(event));
    this.#leaving = new Leaving(connection, () =>
      this.game?.competition && this.#isMyTurn && !this.#pending
        ? { game: this.game.id, ply: this.game.ply }
        : null,
    );
    byId("controls").before(this.#seats[0].element, this.#board.element, this.#seats[1].element);
    setInterval(() => this.#seats.forEach((seat) => seat.tick()), 100);
  }

  get isSeated() {
    return this.#seat !== null;
  }

  get #isMyTurn() {
    return this.game?.phase === "running" && this.game.to_move === this.#seat;
  }

  /** @type {(game: Game | null, seat: number | null, legal?: Legal[]) => void} */
  show(game, seat, legal = []) {
    const wasMyTurn = this.#isMyTurn && this.game?.id === game?.id;
    if (this.game?.id !== game?.id) {
      this.#isResigning = false;
      placeRules(null);
      if (game && this.game) say("toast", "");
      scrollTo(0, 0);
    }
    if (!game || game.id !== this.game?.id) this.wanted = null;
    [this.game, this.#seat, this.#legal] = [game, seat, legal];
    this.#replay.show(seat === null || game?.phase === "over" ? game : null);
    this.#review.show(game?.phase === "over" ? game : null);
    byId("recorded").hidden = seat === null || !game?.competition || game.phase === "over";
    byId("table").hidden = !game;
    byId("table").classList.toggle("in-play", seat !== null && game?.phase !== "over");
    document.title = this.#isMyTurn ? `${t("your-turn")} · inarow` : "inarow";
    if (this.#pending?.game !== game?.id || this.#pending?.ply !== game?.ply) this.#pending = null;
    if (!game) return;
    if (this.#isMyTurn && !wasMyTurn) knock();
    if (this.wantedMove) this.#review.open(this.wantedMove);
    this.wantedMove = null;
    this.#leaving.report();
    if (this.#isMyTurn && this.#pending) this.connection.send(this.#pending, true);
    fill(byId("shapes"), variantOf(game.rules.variant), () => shapePictures(game.rules.variant));
    say("goal-text", rulesOf(game.rules.variant, game.board));
    const near = seat ?? 1;
    this.#seats[0].show(game, 1 - near);
    this.#seats[1].show(game, near, seat !== null);
    this.#redraw();
  }

  #redraw() {
    if (!this.game) return;
    const shown = this.#review.lineState ?? this.#replay.earlier ?? this.game;
    this.#board.showsNames = this.#review.isOpen;
    this.#board.show(shown, this.#pending ? [] : this.#legal);
    this.#review.draw();
    const near = this.#seat ?? 1;
    this.#review.accuracies.forEach((text, seat) =>
      this.#seats[Number(seat === near)].label(text, "accuracy"),
    );
  }

  /** While one plays, the arrow keys choose a move. Otherwise they step through the game. @param {KeyboardEvent} event */
  #pressKey(event) {
    if (!this.game || byId("learn").contains(document.activeElement)) return;
    if (this.#seat !== null && this.game.phase !== "over") this.#board.pressKey(event);
    else if (event.key === "ArrowLeft" && !event.altKey) this.#replay.step(-1);
    else if (event.key === "ArrowRight" && !event.altKey) this.#replay.step(1);
  }

  moveWasRefused() {
    this.#pending = null;
    this.#redraw();
  }

  /** @param {string} move */
  #play(move) {
    if (!this.game || !this.#isMyTurn || this.#pending) return;
    this.#leaving.noteReturn();
    this.#pending = { type: "move", game: this.game.id, ply: this.game.ply, move };
    this.connection.send(this.#pending, true);
  }

  #describe() {
    const game = this.game;
    if (!game) return;
    const hasOpening = game.opening > 0 && !game.both_moved;
    const title =
      game.competition === null
        ? described({ rules: game.rules, opening: false })
        : titleOf(game, game.rules.variant);
    say("title", hasOpening ? `${title} · ${t("from-opening")}` : title);
    say("prompt", noteOf(game) ?? this.#prompt(game));
    byId("prompt").classList.toggle("long", byId("prompt").textContent.length > LONG_PROMPT);
    say("event", eventIn(game, this.#seat) || this.#review.headline);
    say("score", scoreOf(game));
    const { id, phase, draw_offer, rematch_offer, present, can_swap } = game;
    const state = [
      id,
      phase,
      draw_offer,
      rematch_offer,
      game.takeback_offer,
      mayTakeBack(game),
      this.#isMyTurn && can_swap,
      present,
      can_swap,
      this.#seat,
      this.#isResigning,
      mayAbandon(game, this.#seat),
      this.#review.canOpen,
    ];
    const openReview = () => button(t("open-review"), () => this.#review.open(), "main");
    // It comes late and last, so that it takes no other button's place under a finger.
    fill(byId("actions"), state, () => [
      ...this.#actions(game),
      this.#review.canOpen && afterAMoment(openReview()),
    ]);
  }

  /** @param {Game} game */
  #prompt(game) {
    if (!this.#isMyTurn) {
      const prompt = t("to-move", { name: isolate(nameOf(game.players[game.to_move])) });
      const number = game.board.move_of_turn;
      return number ? t("of-two-moves", { prompt, number }) : prompt;
    }
    if (this.#pending) return t("sending-move");
    const prompt = promptFor(game.board, this.#board.isChoosingTurn);
    return game.can_swap && !this.#board.isChoosingTurn ? t("or-swap", { prompt }) : prompt;
  }

  /** @param {Game} game */
  #actions(game) {
    const seat = this.#seat;
    const back = button(seat === null ? t("back") : t("leave-board"), this.leave);
    /** @type {(type: "draw" | "rematch" | "takeback") => HTMLElement[]} */
    const offers = (type) => {
      const answer = (/** @type {boolean} */ agree) => () =>
        this.connection.send({ type, game: game.id, agree });
      const offer = game[`${type}_offer`] ?? null;
      if (offer === null) return [button(t(`ask-${type}`), answer(true))];
      if (offer === seat) return [button(t(`unask-${type}`), answer(false))];
      return [
        afterAMoment(button(t(`grant-${type}`), answer(true), "main")),
        button(t("decline"), answer(false)),
      ];
    };
    const askToResign = (/** @type {boolean} */ isResigning) => () => {
      this.#isResigning = isResigning;
      this.#describe();
    };
    if (seat === null) return isWatchPage && game.competition !== null ? [] : [back];
    if (game.phase === "over") {
      const mayRematch = game.competition === null && game.present[1 - seat];
      return [...(mayRematch ? offers("rematch") : []), back];
    }
    if (!this.#isResigning && game.takeback_offer === 1 - seat) return offers("takeback");
    if (!this.#isResigning && game.draw_offer === 1 - seat) return offers("draw");
    if (this.#isResigning) {
      const resign = () => this.connection.send({ type: "resign", game: game.id });
      return [
        el("span", "", t("resign-question")),
        afterAMoment(button(t("resign-yes"), resign)),
        button(t("play-on"), askToResign(false), "main"),
      ];
    }
    const swap = hasCrossings(game.board) ? t("swap-black") : t("swap");
    return [
      game.can_swap && this.#isMyTurn && button(swap, () => this.#play("swap"), "main"),
      ...offers("draw"),
      ...(mayTakeBack(game) ? offers("takeback") : []),
      mayAbandon(game, seat) &&
        button(t("call-off"), () => this.connection.send({ type: "abandon", game: game.id })),
      button(t("resign"), askToResign(true)),
    ];
  }
}
