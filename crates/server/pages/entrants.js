// The organiser's view of who has entered, and adding a list.
/** @import { Entrant, OrganiserReport } from "./types" */

import { isLocal, playersAddress } from "./api.js";
import { attempt, copy } from "./desk.js";
import { button, byId, el, fill, person, say, tag } from "./dom.js";

/** @typedef {(command: object) => Promise<string[] | null>} Order The notes, or null if the organiser said no. */

/** @type {(report: OrganiserReport, order: Order) => void} */
export function showEntrants({ roll, code, settings, round }, order) {
  const active = roll.filter(({ withdrawn }) => !withdrawn);
  say(
    "count",
    `Entrants: ${active.length}, of whom ${active.filter(({ connected }) => connected).length} connected`,
  );
  byId("local").hidden = !isLocal(playersAddress);
  byId("links").hidden = !roll.some(({ key }) => key);
  const signUp = `${playersAddress}#code=${code}`;
  fill(byId("sign-up"), [code, settings.sign_up], () =>
    settings.sign_up
      ? [
          el("p", "", "Send everyone this link. They give a name, and are entered."),
          el(
            "div",
            "row",
            el("span", "address grow", signUp),
            button("Copy", () => copy(signUp), "slim"),
          ),
          el(
            "div",
            "row",
            el("span", "faint", "In the inarow window, the code is"),
            el("span", "code", code),
          ),
        ]
      : [el("p", "faint", "Sign-up by code is closed. Open it under Settings.")],
  );
  fill(byId("roll"), [roll, round > 0], () =>
    roll.map((entrant) => entrantLine(entrant, round > 0, order)),
  );
}

/** @type {(entrant: Entrant, hasBegun: boolean, order: Order) => HTMLElement} */
function entrantLine(entrant, hasBegun, order) {
  const { name, key, connected, withdrawn } = entrant;
  /** @type {(label: string, verb: string, question?: string) => HTMLElement} */
  const action = (label, verb, question) =>
    button(
      label,
      () => (!question || confirm(question)) && attempt(() => order({ do: verb, name })),
      "slim",
    );
  const dot = Object.assign(el("span", connected ? "dot on" : "dot"), {
    title: connected ? "Connected" : "Not connected",
  });
  const leave = hasBegun
    ? action(
        "Withdraw",
        "withdraw",
        `Withdraw ${name}? Any games left in this round are forfeited.`,
      )
    : action("Remove", "withdraw", `Remove ${name}?`);
  return el(
    "li",
    "",
    el("span", "grow", dot, person(entrant), withdrawn && tag("withdrawn")),
    key !== null && button("Copy link", () => copy(`${playersAddress}#key=${key}`), "slim"),
    action(
      "New link",
      "reissue",
      `Make a new personal link for ${name}? They are signed out until they open it.`,
    ),
    withdrawn ? action("Bring back", "reinstate") : leave,
  );
}
