// Draws a position and takes a move. It knows no rules: the server lists what is legal.
/** @import { BoardState, Legal } from "./types" */

import { letterOf } from "./choices.js";
import { el } from "./dom.js";
import { t } from "./text.js";
import { arrows, figure, quarterTurns, tileNames, tileShadow } from "./tiles.js";
import { Zoom } from "./zoom.js";

const MARKS = { x: "M36 36l28 28m0-28L36 64", o: "M50 34a16 16 0 1 0 .01 0z" };
/** By key: rows down and columns across. @type {Record<string, number[] | undefined>} */
const DIRECTIONS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
/** The cells that an arrow key crosses with Shift. */
const STRIDE = 5;
/** A board with more cells along a side is drawn with finer lines and shadows. */
const SMALL_SIDE = 9;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** The names of the columns and rows, as moves spell them. @type {(rows: number, columns: number, mechanic: string) => HTMLElement[]} */
function coordinates(rows, columns, mechanic) {
  /** @type {(className: string, length: number, name: (index: number) => string) => HTMLElement} */
  const edge = (className, length, name) => {
    const names = Array.from({ length }, (_, index) => el("span", "", name(index)));
    return Object.assign(el("div", `coordinates ${className}`, ...names), { ariaHidden: "true" });
  };
  if (mechanic === "drop") return [edge("across", columns, (index) => String(index + 1))];
  return [edge("across", columns, letterOf), edge("down", rows, (index) => String(rows - index))];
}

/** @param {BoardState["board"]} board */
export const isLarge = ({ rows }) =>
  Math.max(rows.indexOf("/"), rows.split("/").length) > SMALL_SIDE;

/** Whether its stones are of slate and shell, on the crossings of a pale board. @param {BoardState["board"]} board */
export const hasCrossings = (board) => board.mechanic === "place" && isLarge(board);

/** @type {(side: "x" | "o", board: BoardState["board"]) => HTMLElement} */
export const stone = (side, board) =>
  el(
    "span",
    `stone ${side}${hasCrossings(board) ? " flat" : ""}`,
    figure(MARKS[side], "0 0 100 100"),
  );

/** Whether a line has the dots that help to count a large board's crossings. @type {(line: number, lines: number) => boolean} */
const hasDots = (line, lines) => line === 3 || line === lines - 4 || 2 * line === lines - 1;

/** What to ask of the player to move. @type {(board: BoardState["board"], isChoosingTurn: boolean) => string} */
export function promptFor({ mechanic, tiles, move_of_turn: number }, isChoosingTurn) {
  const turning = tiles === 3 ? t("pick-tile") : t("pick-arrow");
  const prompt = isChoosingTurn ? turning : t(`prompt-${mechanic}`);
  return number ? t("of-two-moves", { prompt, number }) : prompt;
}

/** @type {(game: BoardState, seat: number) => "x" | "o"} */
export const sideOf = (game, seat) => ((seat === 0) !== game.swapped ? "x" : "o");

export class Board {
  element = el("div", "board");
  /** Whether the cells are named, for wherever moves are spelt out. */
  showsNames = false;
  /** @type {BoardState | null} */
  #game = null;
  /** @type {Legal[]} */
  #legal = [];
  /** The stone that is down and waits for its turn, or for the server. @type {Legal | null} */
  #placed = null;
  /** @type {HTMLElement[]} */
  #tiles = [];
  /** @type {HTMLElement[]} */
  #cells = [];
  /** The one cell that Tab stops at. */
  #cursor = 0;
  #zoom = new Zoom(this.element, () => this.#legal.length > 0 && !this.#isChoosingOfNine);
  #queue = Promise.resolve();
  #waiting = 0;
  #isAnimating = false;
  /** What the cells now show. */
  #drawn = "";

  /** @param {{ move(move: string): void, change(): void }} [listener] */
  constructor(listener) {
    this.listener = listener;
    Object.assign(this.element, { dir: "ltr", role: "group", ariaLabel: t("board") });
  }

  /** Arrow keys move between the cells, or between the turns once a stone is down. @param {KeyboardEvent} event */
  pressKey(event) {
    const [game, direction] = [this.#game, DIRECTIONS[event.key]];
    if (game && event.key === "Escape" && this.isChoosingTurn) {
      this.#placed = null;
      this.#draw(game);
    }
    if (!game || !direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#zoom.close();
    const [down, across] = direction;
    if (this.isChoosingTurn) {
      const all = [...this.element.querySelectorAll("button")].filter((one) =>
        one.matches(".arrow"),
      );
      const index = all.findIndex((arrow) => arrow === document.activeElement);
      const step = Math.sign(down) * (this.#isChoosingOfNine ? 6 : 1) + Math.sign(across);
      all.at((index + step) % all.length)?.focus();
      return;
    }
    const columns = game.board.rows.indexOf("/");
    /** @type {(from: number, by: number, count: number) => number} */
    const moved = (from, by, count) =>
      Math.max(0, Math.min(count - 1, from + by * (event.shiftKey ? STRIDE : 1)));
    const row = moved(Math.floor(this.#cursor / columns), down, this.#cells.length / columns);
    this.#cursor = row * columns + moved(this.#cursor % columns, across, columns);
    this.#cells.forEach((cell, index) => (cell.tabIndex = index === this.#cursor ? 0 : -1));
    this.#cells[this.#cursor].focus();
  }

  get isMoving() {
    return this.#waiting > 0 || this.#isAnimating;
  }

  get #isChoosingOfNine() {
    return this.isChoosingTurn && this.#game?.board.tiles === 3;
  }

  get isChoosingTurn() {
    return this.#placed !== null && this.#legal.length > 0;
  }

  /**
   * Moves are animated in order. Input waits until the last of them has settled.
   * @param {BoardState} game
   * @param {Legal[]} legal
   */
  show(game, legal = []) {
    this.#waiting += 1;
    this.#queue = this.#queue.then(async () => {
      const before = this.#game;
      const step = before?.id === game.id ? game.moves.length - before.moves.length : -1;
      const wasDown = this.#placed !== null;
      this.#game = game;
      this.#waiting -= 1;
      if (step !== 0 || legal.length === 0) this.#placed = null;
      if (step !== 0 || legal.length === 0) this.#zoom.close();
      if (before?.board.rows.length !== game.board.rows.length) this.#resetCursor(game.board);
      this.#legal = [];
      if (step === 1 && this.#waiting < 3 && !calm.matches && !document.hidden) {
        this.#isAnimating = true;
        this.#draw(game, true);
        await this.#animate(game, wasDown);
        this.#isAnimating = false;
      }
      if (this.#waiting === 0) this.#legal = legal;
      this.#draw(game);
    });
  }

  /** @param {BoardState["board"]} board */
  #resetCursor(board) {
    const [rows, columns] = [board.rows.split("/").length, board.rows.indexOf("/")];
    this.#cursor = isLarge(board) ? (rows >> 1) * columns + (columns >> 1) : 0;
  }

  /** The cells stay while nothing on them changes, since replacing one loses a press that is under way. @param {BoardState} game */
  #draw(game, isMoving = false) {
    const shown = [game.id, game.board, game.moves, game.marks, sideOf(game, game.to_move)];
    const state = JSON.stringify([shown, this.#legal, this.#placed, this.showsNames, isMoving]);
    if (state !== this.#drawn) this.#replaceCells(game, isMoving);
    this.#drawn = state;
    this.listener?.change();
  }

  /** @type {(game: BoardState, isMoving: boolean) => void} */
  #replaceCells(game, isMoving) {
    const { board } = game;
    const { mechanic, tiles: along = 1 } = board;
    const rows = board.rows.split("/");
    const columns = rows[0].length;
    const hadFocus = this.element.contains(document.activeElement);
    this.#tiles = tileNames(along).map((name) => {
      const tile = el("div", "tile");
      tile.style.setProperty("--quarter-turns", String(quarterTurns(game.moves, name)));
      if (along > 1) tile.style.boxShadow = tileShadow(0, 0);
      return tile;
    });
    /** @param {number} cell */
    const tileOf = (cell) =>
      along * Math.floor((Math.floor(cell / columns) * along) / rows.length) +
      Math.floor(((cell % columns) * along) / columns);
    this.#cells = [...rows.join("")].map((mark, index) => {
      const cell = this.#cell(game, mark, index, isMoving);
      const isDotted =
        hasDots(Math.floor(index / columns), rows.length) && hasDots(index % columns, columns);
      cell.classList.toggle("dotted", isDotted && hasCrossings(board));
      this.#tiles[tileOf(index)].append(cell);
      return cell;
    });
    const labels =
      this.showsNames && !board.numbered ? coordinates(rows.length, columns, mechanic) : [];
    const looks = {
      won: !isMoving && board.winning.length > 0,
      slate: mechanic === "place" && columns === 3 && rows.length === 3,
      large: isLarge(board),
      crossings: hasCrossings(board),
      nine: along === 3,
      lettered: labels.length > 0,
    };
    this.element.className = `board ${mechanic}`;
    for (const [name, has] of Object.entries(looks)) this.element.classList.toggle(name, has);
    this.element.style.setProperty("--rows", String(rows.length));
    this.element.style.setProperty("--columns", String(columns / along));
    this.element.style.setProperty("--side", String(Math.max(rows.length, columns)));
    // A tall board must still fit its square.
    this.element.style.setProperty("--width", String(Math.min(1, columns / rows.length)));
    const placed = this.isChoosingTurn ? this.#placed : null;
    /** @param {string} turn */
    const play = (turn) => this.#play(`${placed?.moves[0].split("/")[0]}/${turn}`);
    const turns = placed ? arrows(this.#tiles, tileOf(placed.cell), play) : [];
    const tiles = el("div", "tiles", ...this.#tiles, ...labels);
    this.element.replaceChildren(...turns, tiles, ...(this.listener ? [this.#zoom.button] : []));
    const first = turns.find((one) => one.matches(".chosen")) ?? turns[0];
    const focus = first?.querySelector("button") ?? this.#cells[this.#cursor];
    if (hadFocus) focus.focus({ preventScroll: true });
  }

  /** @type {(game: BoardState, mark: string, index: number, isMoving: boolean) => HTMLElement} */
  #cell(game, mark, index, isMoving) {
    const { board } = game;
    const columns = board.rows.indexOf("/");
    const isPlaced = this.#placed?.cell === index;
    // Among nine tiles a press chooses a tile, so only the stone's own cell takes it up again.
    const isLocked = this.#isChoosingOfNine && !isPlaced;
    const choice = (isLocked ? [] : this.#legal).find(({ cell }) =>
      board.mechanic === "drop" ? cell % columns === index % columns : cell === index,
    );
    const cell = choice ? this.#choiceButton(choice) : el("span", "cell");
    const side = mark === "x" || mark === "o" ? mark : null;
    cell.dataset.cell = String(index);
    cell.classList.toggle("pointed", !isMoving && !!game.marks?.includes(index));
    if (this.listener) {
      const place = { row: Math.floor(index / columns) + 1, column: (index % columns) + 1 };
      let name = side ? t("cell-taken", { ...place, side }) : t("cell-empty", place);
      if (mark === "#") name = t("cell-neutral", place);
      cell.tabIndex = index === this.#cursor ? 0 : -1;
      cell.onfocus = () => (this.#cursor = index);
      if (choice) cell.setAttribute("aria-description", name);
      else Object.assign(cell, { role: "img", ariaLabel: name });
    }
    const mover = sideOf(game, game.to_move);
    if (side || isPlaced) {
      const latest = this.#placed
        ? [this.#placed.cell]
        : [board.last?.cell, board.last?.first_cell, ...(board.last?.answered_cells ?? [])];
      const marked = !isMoving && board.winning.length > 0 ? board.winning : latest;
      cell
        .appendChild(stone(side ?? mover, board))
        .classList.toggle("marked", marked.includes(index));
    } else if (mark === "#") {
      cell.append(el("span", "stone neutral"));
    } else if (choice?.cell === index) {
      cell.appendChild(stone(mover, board)).classList.add("ghost");
    }
    if (this.showsNames && board.numbered) cell.append(el("span", "number", String(index + 1)));
    return cell;
  }

  /** @param {Legal} choice */
  #choiceButton(choice) {
    const cell = el("button", "cell");
    cell.ariaLabel = t("play-move", { move: choice.moves[0].split("/")[0] });
    cell.onpointerenter = ({ pointerType }) =>
      this.#cells[choice.cell].classList.toggle("aimed", pointerType === "mouse");
    cell.onpointerleave = () => this.#cells[choice.cell].classList.remove("aimed");
    cell.onclick = () => {
      this.#cursor = Number(cell.dataset.cell);
      this.#zoom.close();
      if (choice.moves.length === 1) return this.#play(choice.moves[0]);
      this.#placed = this.#placed?.cell === choice.cell ? null : choice;
      if (this.#game) this.#draw(this.#game);
    };
    return cell;
  }

  /** @param {string} move */
  #play(move) {
    if (!move.includes("/")) this.#placed = null;
    this.#legal = [];
    this.listener?.move(move);
    if (this.#game) this.#draw(this.#game);
  }

  /**
   * The board already shows the new position. Each animation is an offset that shrinks to nothing.
   * @param {BoardState} game
   * @param {boolean} wasDown
   */
  async #animate({ board: { last, mechanic, rows, tiles: along = 1 } }, wasDown) {
    const newStone = last && this.#cells[last.cell].firstElementChild;
    if (!last || !newStone) return;
    const fall = Math.floor(last.cell / rows.indexOf("/")) + 0.5;
    const placing = wasDown ? 0 : mechanic === "drop" ? 380 : last.turn ? 300 : 170;
    const frames =
      mechanic === "drop"
        ? {
            translate: [`0 ${-128 * fall}%`, "0 0", "0 -20%", "0 0"],
            offset: [0, 0.7, 0.85, 1],
            easing: ["ease-in", "ease-out", "ease-in"],
          }
        : { scale: [0, 1.15, 1, 1] };
    newStone.animate(frames, placing);
    if (last.turn) {
      const index = tileNames(along).indexOf(last.turn.slice(0, -1));
      const angle = last.turn.endsWith("+") ? 90 : -90;
      const tile = this.#tiles[index];
      // Of nine tiles, most have no room to slide clear, so they lift over the rest.
      const outward = along === 3 ? "0 0" : `${index % 2 ? 10 : -10}% ${index < 2 ? -10 : 10}%`;
      const size = along === 3 ? 1.08 : 0.86;
      /** @type {KeyframeAnimationOptions} */
      const timing = { delay: placing, duration: 480, fill: "backwards" };
      /** @param {number} from */
      const turning = (from) => ({
        rotate: [`${from}deg`, `${from}deg`, "0deg", "0deg"],
        offset: [0, 0.15, 0.85, 1],
        easing: "ease-in-out",
      });
      tile.animate(
        {
          ...turning(-angle),
          translate: ["0 0", outward, outward, "0 0"],
          scale: [1, size, size, 1],
          zIndex: [1, 1, 1, 1],
          boxShadow: [
            tileShadow(-angle, 0),
            tileShadow(-angle, 4),
            tileShadow(0, 4),
            tileShadow(0, 0),
          ],
        },
        timing,
      );
      // Turned back, so that the light on hollows and marbles stays where it is.
      for (const riding of tile.children) riding.animate(turning(angle), timing);
    }
    // A timer, since a hidden page's animations never finish.
    await new Promise((resolve) => setTimeout(resolve, placing + (last.turn ? 480 : 0)));
  }
}
