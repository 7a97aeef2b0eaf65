// The tiles that turn: their names, their shadows and their arrows.

import { el } from "./dom.js";
import { t } from "./text.js";

const NINE = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];
/** Clockwise, as the style sheet turns their arrows. */
const CORNERS = ["ne", "se", "sw", "nw"];
const ARROW = "M92 42Q62 16 16 20M30 7L15 20l16 12";

/** In reading order. A board that does not turn is one tile. @param {number} [along] */
export const tileNames = (along = 1) =>
  along === 1 ? [""] : NINE.filter((name) => along === 3 || CORNERS.includes(name));

/** @type {(outline: string, box: string) => SVGElement} */
export function figure(outline, box) {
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
export function quarterTurns(moves, quadrant) {
  const count = (/** @type {string} */ way) =>
    moves.filter((move) => move.endsWith(`/${quadrant}${way}`)).length;
  return count("+") - count("-");
}

/**
 * A tile's edge and shadow, which fall the same way on the screen however far it is turned.
 * @type {(degrees: number, height: number) => string}
 */
export function tileShadow(degrees, height) {
  const angle = ((70 - degrees) * Math.PI) / 180;
  const offset = (/** @type {number} */ length) =>
    [Math.cos(angle), Math.sin(angle)].map((part) => `${(part * length).toFixed(2)}cqw`).join(" ");
  return `${offset(0.7)} 0 #9a7443, ${offset(1 + height)} ${0.8 + height}cqw #000a`;
}

/** Anticlockwise, then clockwise. @type {(name: string, tile: HTMLElement, turn: (turn: string) => void) => HTMLElement[]} */
const arrowsOf = (name, tile, turn) =>
  ["-", "+"].map((way) => {
    const arrow = el("button", "arrow", figure(ARROW, "0 0 105 60"));
    const args = { quadrant: t(`quadrant-${name}`) };
    arrow.ariaLabel = way === "+" ? t("turn-clockwise", args) : t("turn-anticlockwise", args);
    arrow.onpointerenter = () => (tile.style.rotate = `${way}4deg`);
    arrow.onpointerleave = () => (tile.style.rotate = "");
    arrow.onclick = () => turn(name + way);
    return arrow;
  });

/**
 * Four tiles have their arrows at their outer corners. Of nine, most have no such corner, so one
 * tile is chosen, by a press on it or by the focus, and its arrows are below the board.
 * @type {(tiles: HTMLElement[], chosen: number, turn: (turn: string) => void) => HTMLElement[]}
 */
export function arrows(tiles, chosen, turn) {
  if (tiles.length === CORNERS.length)
    return CORNERS.map((name) =>
      el("div", "corner", ...arrowsOf(name, tiles[tileNames(2).indexOf(name)], turn)),
    );
  const pairs = NINE.map((name, index) => el("div", "pair", ...arrowsOf(name, tiles[index], turn)));
  /** @param {number} wanted */
  const choose = (wanted) => {
    for (const parts of [tiles, pairs])
      parts.forEach((part, index) => part.classList.toggle("chosen", index === wanted));
  };
  pairs.forEach((pair, index) => {
    pair.addEventListener("focusin", () => choose(index));
    tiles[index].onclick = () => {
      choose(index);
      pair.querySelector("button")?.focus({ preventScroll: true });
    };
  });
  choose(chosen);
  return pairs;
}
