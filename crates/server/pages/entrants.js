// The organiser's view of who has entered, who waits for approval and who was removed.
/** @import { Entrant, OrganiserReport, Person } from "./types" */

import { pageAddress } from "./address.js";
import { codeAddress, isLocal, playersAddress, qrCode } from "./api.js";
import { attempt, copy } from "./desk.js";
import { button, byId, el, fill, isolate, person, say, tag, toast } from "./dom.js";
import { decimal, paragraph, t, withCommas } from "./text.js";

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
  say("count", t("entrant-count", { count: active.length, connected }));
  say("unlinked", unlinked ? t("unlinked", { count: unlinked }) : "");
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
        ticked.size < roll.length && button(t("tick-all"), tickAll(":not(:checked)"), "slim"),
        ticked.size > 0 && button(t("tick-none"), tickAll(":checked"), "slim"),
        ticked.size > 0 &&
          action(
            t("remove-ticked", { count: ticked.size }),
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
  /** @type {(people: Person[]) => HTMLElement[]} */
  const decide = (people) => {
    const names = people.map(({ name }) => name);
    const count = names.length;
    return [
      action(count > 1 ? t("approve-all", { count }) : t("approve"), { do: "approve", names }),
      action(
        count > 1 ? t("turn-away-all", { count }) : t("turn-away"),
        { do: "remove", names },
        removal(names, false),
      ),
    ];
  };
  fill(byId("waiting"), [id, waiting], () => [
    waiting.length > 1 && el("li", "", ...decide(waiting)),
    ...waiting.map((one) => el("li", "", el("span", "grow", person(one)), ...decide([one]))),
  ]);
  byId("removals").hidden = removed.length === 0;
  fill(byId("removed"), [id, removed], () =>
    removed.map((name) =>
      el(
        "li",
        "",
        el("span", "grow", isolate(name)),
        action(t("bring-back"), { do: "readmit", name }),
      ),
    ),
  );
}

/** @type {(report: OrganiserReport, order: Order) => void} */
function showSignUp({ code, settings }, order) {
  const signUp = codeAddress(code);
  const question = t("change-code-question");
  const option = isolate("--listen 0.0.0.0:7878");
  say("local", isLocal(playersAddress) ? t("only-local", { option }) : "");
  fill(byId("sign-up"), [code, settings.sign_up, settings.approve], () => {
    if (!settings.sign_up) return [el("p", "faint", t("sign-up-closed"))];
    return [
      el("p", "", settings.approve ? t("sign-up-approved") : t("sign-up-open")),
      qrCode(signUp),
      el(
        "div",
        "row",
        el("span", "address grow", signUp),
        button(t("copy"), () => copy(signUp), "slim"),
      ),
      el(
        "div",
        "row",
        el("span", "faint", t("code-in-window")),
        el("span", "code", code),
        button(t("change-code"), () => attempt(() => order({ do: "new_code" }, question)), "slim"),
      ),
    ];
  });
}

/** @type {(names: string[], hasBegun: boolean) => string} */
const removal = (names, hasBegun) =>
  paragraph(
    names.length > 5
      ? t("remove-many", { count: names.length })
      : t("remove-named", { names: withCommas(names.map(isolate)) }),
    hasBegun && t("remove-forfeits"),
    t("remove-undoable"),
  );

/** With any decimal mark, and in Persian, Arabic or full-width digits too. @param {string} text */
const typedNumber = (text) =>
  Number(
    text
      .normalize("NFKC")
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(/[,٫]/, "."),
  );

/** @type {(entrant: Entrant, hasBegun: boolean, order: Order, onTick: () => void) => (HTMLElement | false)[]} */
function entrantLine(entrant, hasBegun, order, onTick) {
  const { name, key, connected, withdrawn } = entrant;
  const who = { name: isolate(name) };
  const rename = async () => {
    const to = prompt(t("rename-question", who), name);
    if (to !== null && to !== name) await order({ do: "rename", name, to });
  };
  const setClub = async () => {
    const club = prompt(t("club-question", who), entrant.club);
    if (club !== null && club !== entrant.club) await order({ do: "set_club", name, club });
  };
  const extraMinutes = entrant.extra_seconds / 60;
  /** @type {(command: string, question: string, usual: number) => Promise<void>} */
  const giveTime = async (command, question, usual) => {
    const answer = prompt(question, String(usual));
    if (answer === null) return;
    const minutes = typedNumber(answer);
    if (!Number.isFinite(minutes)) toast(t("not-minutes"));
    else if (await order({ do: command, name, minutes })) toast(t("saved"));
  };
  /** @type {[string, boolean, () => Promise<unknown>][]} */
  const actions = [
    [t("rename"), true, rename],
    [t("set-club"), true, setClub],
    [
      t("add-time"),
      hasBegun && !withdrawn,
      () => giveTime("add_time", t("add-time-question", who), 2),
    ],
    [
      t("allow-time"),
      true,
      () => giveTime("allow_time", t("allow-time-question", who), extraMinutes),
    ],
    [t("new-link"), true, () => order({ do: "reissue", name }, t("new-link-question", who))],
    [
      t("undo-link"),
      entrant.can_undo_link,
      () => order({ do: "undo_reissue", name }, t("undo-link-question", who)),
    ],
    [
      t("withdraw-entrant"),
      hasBegun && !withdrawn,
      () => order({ do: "withdraw", name }, t("withdraw-entrant-question", who)),
    ],
    [t("bring-back"), withdrawn, () => order({ do: "reinstate", name })],
    [t("remove"), true, () => order({ do: "remove", names: [name] }, removal([name], hasBegun))],
  ];
  const offered = actions.filter(([, applies]) => applies);
  const menu = el(
    "select",
    "slim menu",
    new Option(t("change")),
    ...offered.map(([label]) => new Option(label)),
  );
  menu.ariaLabel = t("change-entrant", { name });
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
    title: connected ? t("connected") : t("not-connected"),
  });
  return [
    el(
      "label",
      "check grow",
      tick,
      el(
        "span",
        "",
        dot,
        person(entrant),
        entrant.club !== "" && tag(isolate(entrant.club)),
        extraMinutes > 0 && tag(t("tag-extra-time", { minutes: decimal(extraMinutes) })),
        withdrawn && tag(t("tag-withdrawn")),
      ),
    ),
    key !== null &&
      button(t("copy-link"), () => copy(pageAddress(playersAddress, {}, `#key=${key}`)), "slim"),
    menu,
  ];
}
