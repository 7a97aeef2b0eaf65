// How a game has ended, or why it is not running.
/** @import { Game } from "./types" */

import { sideOf } from "./board.js";
import { isolate, nameOf } from "./dom.js";
import { sentence } from "./sentences.js";
import { t } from "./text.js";
import { goalOf, variantOf } from "./variants.js";

/** Null while it runs. @param {Game} game */
export function noteOf(game) {
  const { note, note_code: code, note_args: args, note_phrases: phrases, ending, rules } = game;
  if (note === null) return null;
  if (code) return sentence({ code, args, phrases, text: note });
  if (!ending) return isolate(note);
  const [{ reason }, { avoids }] = [ending, variantOf(rules.variant)];
  if (ending.winner === null) {
    if (reason === "both_shapes")
      return avoids ? t("server-drawn_both_avoided") : t("server-drawn_both_shapes");
    if (reason === "time") return t("server-drawn_on_time");
    return reason === "agreement" ? t("server-drawn_agreement") : t("server-drawn_full_board");
  }
  const names = game.players.map((who) => isolate(nameOf(who)));
  const [winner, loser] = sideOf(game, 0) === ending.winner ? names : names.reverse();
  if (reason === "resignation") return t("server-win_resignation", { winner, loser });
  if (reason === "time") return t("server-win_time", { winner });
  if (reason === "forfeit") return t("server-win", { winner });
  if (avoids) return t("server-win_avoided", { winner, loser });
  if (reason === "turned_into_loss") return t("server-win_turned", { winner, loser });
  return t("win-shape", { winner, goal: goalOf(rules.variant) });
}
