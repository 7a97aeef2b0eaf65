// The organiser's play-offs: ordering, starting and cancelling them.
/** @import { OrganiserReport, PlayOff } from "./types" */
/** @import { Order } from "./entrants.js" */

import { attempt } from "./desk.js";
import { button, byId, el, fill, isolate, onSubmit, typed } from "./dom.js";
import { gameLinks, isDue, playOffLines } from "./report.js";
import { resultMenus } from "./results.js";
import { t } from "./text.js";

const menus = ["play-off-first", "play-off-second"].map((id) => typed(id, HTMLSelectElement));

/** @type {(playOff: PlayOff, report: OrganiserReport, order: Order) => HTMLElement[]} */
function playOffLine(playOff, report, order) {
  const number = playOff.board;
  const start = () => attempt(() => order({ do: "start_play_off", number }));
  const cancel = () =>
    attempt(() => order({ do: "cancel_play_off", number }, t("cancel-play-off-question")));
  return [
    ...playOffLines(playOff, report),
    gameLinks(playOff, report.spectator_key, "_blank"),
    resultMenus(playOff, null, order),
    el(
      "div",
      "row",
      isDue(playOff) && button(t("start-play-off"), start, "main"),
      button(t("cancel-play-off"), cancel, "slim"),
    ),
  ];
}

/** @type {(report: OrganiserReport, order: Order) => void} */
export function showPlayOffs(report, order) {
  const { id, play_offs: playOffs, roll } = report;
  byId("play-offs").hidden = report.round === 0 || report.deleted;
  const names = roll.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  for (const menu of menus)
    fill(menu, [id, names], () => [
      new Option("", ""),
      ...names.map((name) => new Option(isolate(name), name)),
    ]);
  // Line by line, so that a result in one does not close another's open menu.
  const list = byId("play-off-list");
  fill(list, [id, playOffs.length], () => playOffs.map(() => el("li")));
  list.querySelectorAll("li").forEach((line, index) => {
    const state = [playOffs[index], report.settings, report.spectator_key];
    fill(line, state, () => playOffLine(playOffs[index], report, order));
  });
}

/** @param {Order} order */
export function takePlayOffs(order) {
  onSubmit("play-off-form", () =>
    attempt(async () => {
      const names = menus.map((menu) => menu.value);
      const [first, second] = names.map(isolate);
      if (await order({ do: "play_off", names }, t("play-off-question", { first, second })))
        typed("play-off-form", HTMLFormElement).reset();
    }),
  );
}
