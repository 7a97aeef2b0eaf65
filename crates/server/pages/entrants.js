// The organiser's view of who has entered, who waits for approval and who was removed.
/** @import { Entrant, OrganiserReport, Person } from "./types" */

import { isLocal, playersAddress, qrCode } from "./api.js";
import { attempt, copy } from "./desk.js";
import { button, byId, el, fill, person, say, tag } from "./dom.js";

/**
 * Runs a command, once the organiser has agreed to `question` and to whatever else it would do.
 * It gives the server's notes, or null if they said no.
 * @typedef {(command: object, question?: string) => Promise<string[] | null>} Order
 */

/** The names that are ticked, which outlast a redrawing of the list. @type {Set<string>} */
const ticked = new Set();

/** @type {(report: OrganiserReport, order: Order) => void} */
export function showEntrants(report, order) {
  const { id, roll, waiting, removed, round } = report;
  /** @type {(label: string, command: object, question?: string) => HTMLElement} */
  const action = (label, command, question) =>
    button(label, () => attempt(() => order(command, question)), "slim");
  const active = roll.filter(({ withdrawn }) => !withdrawn);
  const connected = active.filter(({ connected }) => connected).length;
  const unlinked = active.filter(({ key }) => key === null).length;
  say("count", `Entrants: ${active.length}, of whom ${connected} connected`);
  say(
    "unlinked",
    unlinked ? `Not in that file: ${unlinked} who signed up by code and need no link.` : "",
  );
  byId("links").hidden = !roll.some(({ key }) => key);
  showSignUp(report, order);

  const listed = new Set(roll.map(({ name }) => name));
  for (const name of ticked) if (!listed.has(name)) ticked.delete(name);
  const showTicked = () =>
    fill(byId("ticked"), [id, roll.length, [...ticked]], () => {
      const tickAll = (/** @type {string} */ state) => () => {
        for (const box of byId("roll").querySelectorAll(`input${state}`))
          if (box instanceof HTMLElement) box.click();
      };
      return [
        ticked.size < roll.length && button("Tick all", tickAll(":not(:checked)"), "slim"),
        ticked.size > 0 && button("Tick none", tickAll(":checked"), "slim"),
        ticked.size > 0 &&
          action(
            `Remove ${ticked.size} ticked`,
            { do: "remove", names: [...ticked] },
            removal([...ticked], round > 0),
          ),
      ];
    });
  showTicked();
  // Line by line, so that someone's connecting does not close an open menu.
  fill(byId("roll"), [id, roll.length], () => roll.map(() => el("li")));
  byId("roll")
    .querySelectorAll("li")
    .forEach((line, index) =>
      fill(line, [roll[index], round > 0], () =>
        entrantLine(roll[index], round > 0, order, showTicked),
      ),
    );

  byId("approving").hidden = waiting.length === 0;
  /** @type {(people: Person[], suffix: string) => HTMLElement[]} */
  const decide = (people, suffix) => {
    const names = people.map(({ name }) => name);
    return [
      action(`Approve${suffix}`, { do: "approve", names }),
      action(`Turn away${suffix}`, { do: "remove", names }, removal(names, false)),
    ];
  };
  fill(byId("waiting"), [id, waiting], () => [
    waiting.length > 1 && el("li", "", ...decide(waiting, ` all ${waiting.length}`)),
    ...waiting.map((one) => el("li", "", el("span", "grow", person(one)), ...decide([one], ""))),
  ]);
  byId("removals").hidden = removed.length === 0;
  fill(byId("removed"), [id, removed], () =>
    removed.map((name) =>
      el("li", "", el("bdi", "grow", name), action("Bring back", { do: "readmit", name })),
    ),
  );
}

/** @type {(report: OrganiserReport, order: Order) => void} */
function showSignUp({ code, settings }, order) {
  const signUp = `${playersAddress}#code=${code}`;
  const question =
    "Change the code? The old code and link stop working. Everyone who has entered stays in.";
  byId("local").hidden = !isLocal(playersAddress);
  fill(byId("sign-up"), [code, settings.sign_up, settings.approve], () => {
    if (!settings.sign_up)
      return [el("p", "faint", "Sign-up by code is closed. Open it under Settings.")];
    const outcome = settings.approve ? "wait for your approval" : "are entered";
    return [
      el(
        "p",
        "",
        `Show everyone this picture, or send them the link. They give a name, and ${outcome}.`,
      ),
      qrCode(signUp),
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
        button("Change the code", () => attempt(() => order({ do: "new_code" }, question)), "slim"),
      ),
    ];
  });
}

/** @type {(names: string[], hasBegun: boolean) => string} */
const removal = (names, hasBegun) =>
  `Remove ${names.length > 5 ? `these ${names.length} people` : names.join(", ")}? The code no longer lets them in.` +
  (hasBegun
    ? " They forfeit what is left of this round, and their results stay without their name."
    : "") +
  " You can bring them back.";

/** @type {(entrant: Entrant, hasBegun: boolean, order: Order, onTick: () => void) => (HTMLElement | false)[]} */
function entrantLine(entrant, hasBegun, order, onTick) {
  const { name, key, connected, withdrawn } = entrant;
  const rename = async () => {
    const to = prompt(`A new name for ${name}, here and in any other competition:`, name);
    if (to !== null && to !== name) await order({ do: "rename", name, to });
  };
  /** @type {[string, boolean, () => Promise<unknown>][]} */
  const actions = [
    ["Rename", true, rename],
    [
      "New link",
      true,
      () =>
        order(
          { do: "reissue", name },
          `Make a new personal link for ${name}? They are signed out, of any game too, until they open it.`,
        ),
    ],
    [
      "Undo the new link",
      entrant.can_undo_link,
      () =>
        order(
          { do: "undo_reissue", name },
          `Let ${name} sign in as before? The new link stops working.`,
        ),
    ],
    [
      "Withdraw",
      hasBegun && !withdrawn,
      () =>
        order(
          { do: "withdraw", name },
          `Withdraw ${name}? Any games left in this round are forfeited.`,
        ),
    ],
    ["Bring back", withdrawn, () => order({ do: "reinstate", name })],
    ["Remove", true, () => order({ do: "remove", names: [name] }, removal([name], hasBegun))],
  ];
  const offered = actions.filter(([, applies]) => applies);
  const menu = el(
    "select",
    "slim menu",
    new Option("Change…"),
    ...offered.map(([label]) => new Option(label)),
  );
  menu.ariaLabel = `Change ${name}`;
  menu.onchange = () => {
    const [, , run] = offered[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    attempt(run);
  };
  const tick = Object.assign(el("input"), { type: "checkbox", checked: ticked.has(name) });
  tick.onchange = () => {
    ticked[tick.checked ? "add" : "delete"](name);
    onTick();
  };
  const dot = Object.assign(el("span", connected ? "dot on" : "dot"), {
    title: connected ? "Connected" : "Not connected",
  });
  return [
    el(
      "label",
      "check grow",
      tick,
      el("span", "", dot, person(entrant), withdrawn && tag("withdrawn")),
    ),
    key !== null && button("Copy link", () => copy(`${playersAddress}#key=${key}`), "slim"),
    menu,
  ];
}
