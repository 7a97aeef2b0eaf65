// Draws a position and takes a move. It knows no rules: the server lists what is legal.
/** @import { BoardState, Legal } from "./types" */

import { el } from "./dom.js";
import { t } from "./text.js";

const QUADRANTS = ["nw", "ne", "sw", "se"];
/** Clockwise, as the style sheet turns their arrows. */
const CORNERS = ["ne", "se", "sw", "nw"];
const MARKS = { x: "M36 36l28 28m0-28L36 64", o: "M50 34a16 16 0 1 0 .01 0z" };
const ARROW = "M92 42Q62 16 16 20M30 7L15 20l16 12";
/** By key: rows down and columns across. @type {Record<string, number[] | undefined>} */
const DIRECTIONS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(outline: string, box: string) => SVGElement} */
function figure(outline, box) {
  const space = "http://www.w3.org/2000/svg";
  const [svg, path] = [
    document.createElementNS(space, "svg"),
    document.createElementNS(space, "path"),
  ];
  svg.setAttribute("viewBox", box);
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

/** How far the moves have turned a tile, and so its grain. @type {(moves: string[], quadrant: string) => number} */
function quarterTurns(moves, quadrant) {
  const count = (/** @type {string} */ way) =>
    moves.filter((move) => move.endsWith(`/${quadrant}${way}`)).length;
  return count("+") - count("-");
}

/**
 * A tile's edge and shadow, which fall the same way on the screen however far it is turned.
 * @type {(degrees: number, height: number) => string}
 */
function tileShadow(degrees, height) {
  const angle = ((70 - degrees) * Math.PI) / 180;
  const offset = (/** @type {number} */ length) =>
    [Math.cos(angle), Math.sin(angle)].map((part) => `${(part * length).toFixed(2)}cqw`).join(" ");
  return `${offset(0.7)} 0 #9a7443, ${offset(1 + height)} ${0.8 + height}cqw #000a`;
}

/** The names of the columns and rows, as moves spell them. @type {(rows: number, columns: number, mechanic: string) => HTMLElement[]} */
function coordinates(rows, columns, mechanic) {
  /** @type {(className: string, length: number, name: (index: number) => string) => HTMLElement} */
  const edge = (className, length, name) => {
    const names = Array.from({ length }, (_, index) => el("span", "", name(index)));
    return Object.assign(el("div", `coordinates ${className}`, ...names), { ariaHidden: "true" });
  };
  if (mechanic === "drop") return [edge("across", columns, (index) => String(index + 1))];
  return [
    edge("across", columns, (index) => String.fromCharCode("a".charCodeAt(0) + index)),
    edge("down", rows, (index) => String(rows - index)),
  ];
}

/** @param {"x" | "o"} side */
export const stone = (side) => el("span", `stone ${side}`, figure(MARKS[side], "0 0 100 100"));

/** @type {(game: BoardState, seat: number) => "x" | "o"} */
export const sideOf = (game, seat) => ((seat === 0) !== game.swapped ? "x" : "o");

export class Board {
  element = el("div", "board");
  /** Where the cells' names are, for wherever moves are spelt out. @type {"edges" | "cells" | null} */
  names = null;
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
  #queue = Promise.resolve();
  #waiting = 0;
  #isAnimating = false;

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
    const [down, across] = direction;
    if (this.isChoosingTurn) {
      const arrows = [...this.element.querySelectorAll("button")].filter((one) =>
        one.matches(".arrow"),
      );
      const index = arrows.findIndex((arrow) => arrow === document.activeElement);
      arrows.at((index + down + across) % arrows.length)?.focus();
      return;
    }
    const columns = game.board.rows.indexOf("/");
    const column = (this.#cursor % columns) + across;
    const next = this.#cursor + down * columns + across;
    if (column >= 0 && column < columns && this.#cells[next]) this.#cursor = next;
    this.#cells.forEach((cell, index) => (cell.tabIndex = index === this.#cursor ? 0 : -1));
    this.#cells[this.#cursor].focus();
  }

  get isMoving() {
    return this.#waiting > 0 || this.#isAnimating;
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

  /** @param {BoardState} game */
  #draw(game, isMoving = false) {
    const { mechanic, last } = game.board;
    const winning = isMoving ? [] : game.board.winning;
    const rows = game.board.rows.split("/");
    const [columns, isTurning] = [rows[0].length, mechanic === "turn"];
    const hadFocus = this.element.contains(document.activeElement);
    if (this.#cursor >= rows.length * columns) this.#cursor = 0;
    const mover = sideOf(game, game.to_move);
    this.#tiles = (isTurning ? QUADRANTS : [""]).map((quadrant) => {
      const tile = el("div", "tile");
      tile.style.setProperty("--quarter-turns", String(quarterTurns(game.moves, quadrant)));
      if (isTurning) tile.style.boxShadow = tileShadow(0, 0);
      return tile;
    });
    this.#cells = [...rows.join("")].map((mark, index) => {
      const [row, column] = [Math.floor(index / columns), index % columns];
      const choice = this.#legal.find(({ cell }) =>
        mechanic === "drop" ? cell % columns === column : cell === index,
      );
      const cell = choice ? this.#choiceButton(choice) : el("span", "cell");
      cell.dataset.cell = String(index);
      cell.classList.toggle("pointed", !isMoving && !!game.marks?.includes(index));
      if (this.listener) {
        const place = { row: row + 1, column: column + 1, side: mark };
        const name = mark === "x" || mark === "o" ? t("cell-taken", place) : t("cell-empty", place);
        cell.tabIndex = index === this.#cursor ? 0 : -1;
        cell.onfocus = () => (this.#cursor = index);
        if (choice) cell.setAttribute("aria-description", name);
        else Object.assign(cell, { role: "img", ariaLabel: name });
      }
      const isPlaced = this.#placed?.cell === index;
      if (mark === "x" || mark === "o" || isPlaced) {
        const isMarked =
          winning.length > 0 ? winning.includes(index) : (this.#placed ?? last)?.cell === index;
        cell
          .appendChild(stone(mark === "x" || mark === "o" ? mark : mover))
          .classList.toggle("marked", isMarked);
      } else if (choice?.cell === index) {
        cell.appendChild(stone(mover)).classList.add("ghost");
      }
      if (this.names === "cells") cell.append(el("span", "number", String(index + 1)));
      const half = columns / 2;
      this.#tiles[isTurning ? 2 * Number(row >= half) + Number(column >= half) : 0].append(cell);
      return cell;
    });
    this.element.className = `board ${mechanic}${winning.length > 0 ? " won" : ""}`;
    this.element.classList.toggle(
      "slate",
      mechanic === "place" && columns === 3 && rows.length === 3,
    );
    this.element.style.setProperty("--rows", String(rows.length));
    this.element.style.setProperty("--columns", String(isTurning ? columns / 2 : columns));
    // A tall board must still fit its square.
    this.element.style.setProperty("--width", String(Math.min(1, columns / rows.length)));
    const arrows = this.isChoosingTurn ? this.#arrows() : [];
    const labels = this.names === "edges" ? coordinates(rows.length, columns, mechanic) : [];
    this.element.classList.toggle("lettered", labels.length > 0);
    this.element.replaceChildren(...arrows, el("div", "tiles", ...this.#tiles, ...labels));
    const focus = arrows[0]?.querySelector("button") ?? this.#cells[this.#cursor];
    if (hadFocus) focus.focus({ preventScroll: true });
    this.listener?.change();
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
      if (choice.moves.length === 1) return this.#play(choice.moves[0]);
      this.#placed = this.#placed?.cell === choice.cell ? null : choice;
      if (this.#game) this.#draw(this.#game);
    };
    return cell;
  }

  #arrows() {
    return CORNERS.map((quadrant) => {
      const tile = this.#tiles[QUADRANTS.indexOf(quadrant)];
      const arrows = ["-", "+"].map((way) => {
        const move = this.#placed?.moves.find((move) => move.endsWith(`/${quadrant}${way}`));
        const arrow = el("button", "arrow", figure(ARROW, "0 0 105 60"));
        const args = { quadrant: t(`quadrant-${quadrant}`) };
        arrow.ariaLabel = way === "+" ? t("turn-clockwise", args) : t("turn-anticlockwise", args);
        arrow.onpointerenter = () => (tile.style.rotate = `${way}4deg`);
        arrow.onpointerleave = () => (tile.style.rotate = "");
        arrow.onclick = () => move && this.#play(move);
        return arrow;
      });
      return el("div", "corner", ...arrows);
    });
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
  async #animate({ board: { last, mechanic, rows } }, wasDown) {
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
      const index = QUADRANTS.indexOf(last.turn.slice(0, 2));
      const angle = last.turn.endsWith("+") ? 90 : -90;
      const tile = this.#tiles[index];
      const outward = `${index % 2 ? 10 : -10}% ${index < 2 ? -10 : 10}%`;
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
          scale: [1, 0.86, 0.86, 1],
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
