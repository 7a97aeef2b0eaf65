// The legal moves, from the short form in which the server sends them.
/** @import { Choices, Game, Legal } from "./types" */

/** @param {number} column */
export const letterOf = (column) => String.fromCharCode("a".charCodeAt(0) + column);

/** @type {(board: Game["board"], choices?: Choices) => Legal[]} */
export function legalMoves({ rows, mechanic, numbered }, choices) {
  if (!choices) return [];
  const [height, width] = [rows.split("/").length, rows.indexOf("/")];
  return [...choices.cells].flatMap((kind, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    let name = `${letterOf(column)}${height - row}`;
    if (numbered || mechanic === "drop") name = String((numbered ? cell : column) + 1);
    const moves = kind === "t" ? choices.turns.map((turn) => `${name}/${turn}`) : [name];
    return kind === "." ? [] : [{ cell, moves }];
  });
}
