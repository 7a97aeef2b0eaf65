// The organiser's menus for entering or correcting results.
/** @import { Pairing } from "./types" */
/** @import { Order } from "./entrants.js" */

import { attempt } from "./desk.js";
import { el, isolate, nameOf } from "./dom.js";
import { paragraph, t } from "./text.js";

/** A menu for each game. A play-off has no round. @type {(pairing: Pairing, round: number | null, order: Order) => HTMLElement} */
export const resultMenus = (pairing, round, order) =>
  el("div", "results", ...pairing.games.map((_, game) => resultMenu(pairing, round, game, order)));

/** @type {(pairing: Pairing, round: number | null, index: number, order: Order) => HTMLElement} */
function resultMenu({ board, first, second, games }, round, index, order) {
  const { score, phase, by_hand } = games[index];
  const open = score ? t("result-again") : phase ? t(`phase-${phase}`) : t("result-to-come");
  const choices = {
    "": open,
    "1-0": t("result-win", { name: isolate(nameOf(first)) }),
    "1/2-1/2": t("result-draw"),
    "0-1": t("result-win", { name: isolate(second ? nameOf(second) : "") }),
    "0-0": t("result-neither"),
  };
  const options = Object.entries(choices).map(
    ([value, text]) =>
      new Option(
        t("result-option", {
          game: index + 1,
          result: by_hand && value === score ? t("result-by-hand", { result: text }) : text,
        }),
        value,
      ),
  );
  const menu = el("select", "slim", ...options);
  menu.value = score ?? "";
  const place = { board, game: index + 1 };
  menu.ariaLabel = round === null ? t("play-off-result-menu", place) : t("result-menu", place);
  menu.onchange = () => {
    const command = { do: "result", round, board, game: index + 1, score: menu.value || null };
    const result = menu.selectedOptions[0].text;
    const question = paragraph(
      round === null
        ? t("play-off-result-question", { board, result })
        : t("result-question", { round, board, result }),
      phase && t("result-ends-game"),
    );
    menu.value = score ?? "";
    attempt(() => order(command, question));
  };
  return menu;
}
