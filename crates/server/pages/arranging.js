// The organiser's form for changing a pairing by hand.
/** @import { OrganiserReport } from "./types" */
/** @import { Order } from "./entrants.js" */

import { attempt } from "./desk.js";
import { byId, fill, isolate, onSubmit, toast, typed } from "./dom.js";
import { t } from "./text.js";

const menus = ["pair-first", "pair-second"].map((id) => typed(id, HTMLSelectElement));
let round = 0;

/** @param {OrganiserReport} report */
export function showArranging({ id, settings, stage, shown_round, round: latest, roll, pairings }) {
  round = shown_round;
  byId("arranging").hidden =
    settings.format === "round_robin" || stage === "finished" || shown_round !== latest;
  const paired = new Set(pairings.flatMap(({ first, second }) => [first.name, second?.name]));
  const names = roll
    .filter(
      ({ name, withdrawn }) => !withdrawn && (settings.format === "swiss" || paired.has(name)),
    )
    .map(({ name }) => name)
    .sort((a, b) => a.localeCompare(b));
  for (const menu of menus)
    fill(menu, [id, round, names], () => [
      new Option("", ""),
      ...names.map((name) => new Option(isolate(name), name)),
    ]);
}

/** @param {Order} order */
export function takePairs(order) {
  onSubmit("pairing-form", () =>
    attempt(async () => {
      const names = menus.map((menu) => menu.value);
      if (!(await order({ do: "pair", round, names }))) return;
      typed("pairing-form", HTMLFormElement).reset();
      toast(t("saved"));
    }),
  );
}
