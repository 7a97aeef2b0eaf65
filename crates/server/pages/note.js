// How a game has ended, or why it is not running.
/** @import { Game } from "./types" */

import { sideOf } from "./board.js";
import { isolate } from "./dom.js";
import { fromEnglish, sentence } from "./sentences.js";
import { t } from "./text.js";
import { goalOf, variantOf } from "./variants.js";

/** Null while it runs. @param {Game} game */
export function noteOf(game) {
  const { note, note_code: code, note_args: args, ending, rules } = game;
  if (note === null) return null;
  if (code) return sentence({ code, args, text: note });
  // An older server stored these with no code.
  if (!ending || ending.reason === "forfeit") return fromEnglish(note);
  const [{ reason }, { avoids }] = [ending, variantOf(rules.variant)];
  if (ending.winner === null) {
    if (reason === "both_shapes") return avoids ? t("drawn-both-avoided") : t("drawn-both-shapes");
    return reason === "agreement" ? t("drawn-agreement") : t("drawn-full-board");
  }
  const names = game.players.map(({ name }) => isolate(name));
  const [winner, loser] = sideOf(game, 0) === ending.winner ? names : names.reverse();
  if (reason === "resignation") return t("win-resignation", { winner, loser });
  if (reason === "time") return t("win-time", { winner });
  if (avoids) return t("win-avoided", { winner, loser });
  if (reason === "turned_into_loss") return t("win-turned", { winner, loser });
  return t("win-shape", { winner, goal: goalOf(rules.variant) });
}
