// The server's review of a finished game: accuracy, each move's verdict, and its lines played out.
/** @import { BoardState, Game, Line, MoveReview, ReviewAnswer } from "./types" */

import { changesOnly, request } from "./api.js";
import { sideOf, stone } from "./board.js";
import { button, byId, el, fill, isolate, nameOf, toast } from "./dom.js";
import { sentence } from "./sentences.js";
import { seconds, t } from "./text.js";

const POLL_MILLISECONDS = { pending: 1000, withheld: 5000 };
const MOVE_MILLISECONDS = 1400;
/** So that a verdict does not rest on colour alone. @type {Record<string, string | undefined>} */
const SIGNS = { best: "✓", mistake: "?", blunder: "??", decisive: "??" };

/** In a sentence, where a column's bare number would not read as a move. @type {(game: Game, move: string) => string} */
const moveName = (game, move) =>
  game.board.mechanic === "drop" ? t("column-number", { column: move }) : isolate(move);

/** The server names the message, which is the window's. @param {Line} line */
const reasonOf = ({ message, args }) => t(message, args);

export class Review {
  /** `null` unless it is over. @type {Game | null} */
  #game = null;
  /** @type {ReviewAnswer | null} */
  #answer = null;
  #isOpen = false;
  /** The one on the board. @type {{ kind: "played" | "better", line: Line, boards: Game["board"][], shown: number } | null} */
  #line = null;
  #lineTimer = 0;
  #pollTimer = 0;
  /** @type {(path: string) => Promise<ReviewAnswer | null>} */
  #fetch = changesOnly();

  /** @param {{ redraw(): void, goTo(number: number): void, shown(): number }} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {Game | null} game */
  show(game) {
    const isNew = game?.id !== this.#game?.id;
    this.#game = game;
    if (!isNew) return;
    [this.#answer, this.#isOpen, this.#fetch] = [null, false, changesOnly()];
    this.leaveLine();
    this.#load();
    this.draw();
  }

  /** Opens it at the move with this number, or else the decisive one. @param {number} [number] */
  open(number = this.#review?.decided_by ?? Infinity) {
    this.#isOpen = true;
    this.table.goTo(number);
    scrollTo(0, 0);
  }

  async #load() {
    clearTimeout(this.#pollTimer);
    const game = this.#game;
    if (!game || game.moves.length <= game.opening) return;
    const answer = await this.#fetch(`games/${game.id}/review`).catch(() => null);
    if (game.id !== this.#game?.id) return;
    this.#answer = answer ?? this.#answer;
    const state = this.#answer?.state ?? "withheld";
    if (state === "pending" || state === "withheld")
      this.#pollTimer = setTimeout(() => this.#load(), POLL_MILLISECONDS[state]);
    this.table.redraw();
  }

  get #review() {
    return this.#answer?.state === "ready" ? this.#answer.review : null;
  }

  get canOpen() {
    return !this.#isOpen && this.#review !== null;
  }

  get isOpen() {
    return this.#isOpen && this.#review !== null;
  }

  /** By seat, once they are known. */
  get accuracies() {
    return (this.#review?.accuracy ?? []).map((percent) =>
      percent === null ? t("accuracy-none") : t("accuracy-of", { percent }),
    );
  }

  /** Which move decided the game. Of one that was not played out, there may be nothing to say. */
  get headline() {
    const number = this.#review?.decided_by;
    if (number) return t("review-decided-at", { number });
    return this.#review && !this.#game?.note_code ? t("review-undecided") : "";
  }

  /** The position of the line that is being played out, if one is. @returns {BoardState | null} */
  get lineState() {
    if (!this.#game || !this.#line) return null;
    const { line, boards, shown } = this.#line;
    const before = this.#game.moves.slice(0, this.table.shown() - 1);
    return {
      ...this.#game,
      // Another game to the board, which animates no step between the two.
      id: -this.#game.id,
      board: boards[shown],
      moves: [...before, ...line.moves.slice(0, shown)],
      marks: shown === line.shown_after ? line.marks : [],
    };
  }

  leaveLine() {
    clearTimeout(this.#lineTimer);
    this.#line = null;
  }

  /** @type {(game: Game, move: MoveReview, kind: "played" | "better") => Promise<void>} */
  async #playOut(game, move, kind) {
    try {
      const answer = await (await request(`games/${game.id}/review?move=${move.number}`)).json();
      const line = move[kind];
      if (answer.state !== "ready") return toast(sentence(answer.why));
      if (!line || game.id !== this.#game?.id || move.number !== this.table.shown()) return;
      this.#line = { kind, line, boards: answer.lines[kind], shown: 0 };
      this.#showInLine(0, true);
    } catch {
      toast(t("no-answer"));
    }
  }

  /** @type {(shown: number, goesOn: boolean) => void} */
  #showInLine(shown, goesOn) {
    clearTimeout(this.#lineTimer);
    if (!this.#line) return;
    this.#line.shown = shown;
    const { moves, shown_after: marked, marks } = this.#line.line;
    const pause = MOVE_MILLISECONDS * (shown === marked && marks.length > 0 ? 2 : 1);
    if (goesOn && shown < moves.length)
      this.#lineTimer = setTimeout(() => this.#showInLine(shown + 1, true), pause);
    this.table.redraw();
  }

  draw() {
    const [game, review, shown] = [this.#game, this.#review, this.table.shown()];
    const state = [game?.id, game?.players, this.#answer?.state, this.isOpen];
    byId("table").classList.toggle("reviewing", this.isOpen);
    fill(byId("review-summary"), [state, this.#answer], () => (game ? this.#summary(game) : []));
    const moves = game && review && this.isOpen ? review.moves : [];
    fill(byId("review-moves"), state, () => moves.map((move) => this.#moveButton(move)));
    moves.forEach(({ number }, index) => {
      byId("review-moves").children[index].ariaCurrent = String(number === shown);
    });
    const move = moves.find(({ number }) => number === shown);
    const hadFocus = byId("review-comment").contains(document.activeElement);
    fill(byId("review-comment"), [state, shown, this.#line?.kind], () => {
      if (!game || !this.isOpen) return [];
      if (!move) return [el("p", "faint", shown > 0 ? t("review-opening") : t("first-position"))];
      return this.#line ? this.#lineControls(game, this.#line) : this.#comment(game, move);
    });
    if (hadFocus && document.activeElement === document.body)
      byId("review-comment").querySelector("button")?.focus({ preventScroll: true });
    document.querySelectorAll("#review-line > *").forEach((step, index) => {
      step.ariaCurrent = String(index + 1 === this.#line?.shown);
    });
  }

  /** @param {Game} game */
  #summary(game) {
    const [answer, review] = [this.#answer, this.#review];
    if (answer && answer.state !== "ready") return [el("p", "faint small", sentence(answer.why))];
    if (!review || !this.isOpen) return [];
    const accuracies = this.accuracies.map((accuracy, seat) =>
      el(
        "div",
        "seat",
        stone(sideOf(game, seat), game.board),
        Object.assign(el("span", "name", nameOf(game.players[seat])), { dir: "auto" }),
        el("span", "accuracy", accuracy),
      ),
    );
    const number = review.decided_by;
    const close = () => {
      this.#isOpen = false;
      this.table.goTo(Infinity);
    };
    return [
      ...accuracies,
      el(
        "div",
        "row",
        number !== null && button(t("to-decisive"), () => this.open(number), "slim"),
        button(t("close-review"), close, "slim"),
      ),
    ];
  }

  /** @param {MoveReview} move */
  #moveButton({ number, verdict }) {
    const control = el("button", `slim ${verdict}`, `${number}${SIGNS[verdict] ?? ""}`);
    control.ariaLabel = t("move-verdict", { number, verdict: t(`verdict-${verdict}`) });
    control.onclick = () => this.table.goTo(number);
    return control;
  }

  /** @type {(game: Game, move: MoveReview) => (HTMLElement | false | null)[]} */
  #comment(game, move) {
    const { played, better, verdict } = move;
    const name = isolate(nameOf(game.players[move.seat]));
    const playedName = moveName(game, game.moves[move.number - 1]);
    const betterName = better ? moveName(game, better.moves[0]) : "";
    /** @type {(label: string, kind: "played" | "better") => HTMLElement} */
    const lineButton = (label, kind) =>
      button(label, () => this.#playOut(game, move, kind), kind === "better" ? "main" : "");
    const took = this.#answer?.state === "ready" ? this.#answer.times[move.number - 1] : null;
    const heading = t("review-move", { name, played: playedName });
    return [
      el("p", "faint small", heading, took !== null && ` · ${seconds(took)}`),
      el("h2", verdict, t(`verdict-${verdict}`)),
      played && el("p", "", reasonOf(played)),
      better && el("p", "best", t("better-move", { better: betterName, reason: reasonOf(better) })),
      el(
        "div",
        "row",
        better && lineButton(t("better-line", { better: betterName }), "better"),
        played &&
          (played.moves.length > 1 || played.marks.length > 0) &&
          lineButton(t("played-line", { played: playedName }), "played"),
      ),
    ];
  }

  /** @type {(game: Game, shown: { kind: "played" | "better", line: Line }) => HTMLElement[]} */
  #lineControls(game, { kind, line }) {
    const first = moveName(game, line.moves[0]);
    const title =
      kind === "better" ? t("better-line", { better: first }) : t("played-line", { played: first });
    const steps = line.moves.map((move, index) =>
      Object.assign(el("button", "slim", isolate(move)), {
        onclick: () => this.#showInLine(index + 1, false),
      }),
    );
    const back = () => {
      this.leaveLine();
      this.table.redraw();
    };
    return [
      el("h2", kind === "better" ? "best" : "", title),
      el("p", "", reasonOf(line)),
      Object.assign(el("div", "row", ...steps), { id: "review-line", dir: "ltr" }),
      ...(steps.length > 1 ? [el("p", "faint small", t("line-explained"))] : []),
      el("div", "row", button(t("back-to-game"), back)),
    ];
  }
}
