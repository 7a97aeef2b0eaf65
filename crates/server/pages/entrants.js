// The organiser's view of who has entered, and adding a list.
/** @import { Entrant, OrganiserReport } from "./types" */

import { isLocal, playersAddress } from "./api.js";
import { ask, attempt, copy } from "./desk.js";
import { button, byId, el, fill, onSubmit, person, say, tag, typed } from "./dom.js";

/** @typedef {(command: object) => Promise<string[]>} Order */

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

/** A list is read, shown as names to check, and only then added. @param {Order} order */
export function takeLists(order) {
  const [text, file] = [typed("list", HTMLTextAreaElement), typed("file", HTMLInputElement)];
  let isChecked = false;
  /** @type {(checked: boolean, notes: string[]) => void} */
  const show = (checked, notes) => {
    isChecked = checked;
    say("add", checked ? "Add these entrants" : "Read the list");
    byId("add").classList.toggle("main", checked);
    fill(byId("notes"), notes, () => notes.map((note) => el("p", "notice small", note)));
  };
  const read = async (/** @type {BodyInit} */ list) => {
    /** @type {{ names: string[], notes: string[] }} */
    const { names, notes } = await (await ask("organiser/list", list)).json();
    text.value = names.join("\n");
    show(true, [
      `Names found: ${names.length}. Check them above, mend any, then add them.`,
      ...notes,
    ]);
  };
  const add = async () => {
    const notes = await order({ do: "add", names: text.value.split("\n") });
    text.value = "";
    show(false, [
      "Added. Send each entrant their own link: download them all, or copy one.",
      ...notes,
    ]);
  };
  text.onpaste = () => show(false, []);
  file.onchange = () => attempt(() => read(file.files?.[0] ?? "").finally(() => (file.value = "")));
  onSubmit("listing", () => attempt(() => (isChecked ? add() : read(text.value))));
}
