// Offering a game: choosing it, and challenges, Quick match and game codes.
/** @import { Challenges, Game, Rules, Send } from "./types" */

import { about, codeAddress, qrCode } from "./api.js";
import { afterAMoment, button, byId, el, fill, isolate, toast, typed } from "./dom.js";
import { placeRules, teach } from "./practice.js";
import { clockTime, t } from "./text.js";
import { described, designFields, variantOptions } from "./variants.js";

const CLOCKS = ["1+1", "3+2", "5+3", "15+10"];
/** @type {Challenges} */
export const NO_CHALLENGES = {
  received: [],
  sent: null,
  invitation: null,
  blocked: [],
  quick_match: false,
};
const [variants, clocks, starts] = ["variant", "clock", "start"].map((id) =>
  typed(id, HTMLSelectElement),
);
export const designs = designFields(variants);

let shown = NO_CHALLENGES;
/** The latest request, if it was for a quick match that has not begun. @type {{ rules: Rules } | null} */
let quickMatch = null;

/**
 * Sends `request` with the game that the player has chosen.
 * @type {(request: { type: string, name?: string }, send: Send) => Promise<void>}
 */
export async function offer(request, send) {
  if (!(await designs.isReady())) return;
  const rules = {
    variant: variants.value,
    clock: clocks.value || null,
    swap: starts.value === "swap",
  };
  const whole = { ...request, rules, opening: starts.value === "opening" };
  quickMatch = request.type === "quick_match" ? whole : null;
  send(whole);
}

/** For a game of the player's own: says so if Quick match has given other rules than they chose. @param {Game} game */
export function noteGameBegun({ rules, opening, competition }) {
  const chosen = quickMatch?.rules;
  if (
    chosen &&
    !shown.quick_match &&
    competition === null &&
    JSON.stringify(chosen) !== JSON.stringify(rules)
  )
    toast(t("quick-match-other-rules", { rules: described({ rules, opening: opening > 0 }) }));
  [quickMatch, shown] = [null, NO_CHALLENGES];
}

/** For the first update after a break, if that was too long for the server to keep an offer. @type {(now: Challenges, send: Send) => void} */
export function resumeOffers(now, send) {
  if (shown.sent && !now.sent) toast(t("server-challenge_closed"));
  if (!shown.quick_match || now.quick_match) return;
  if (quickMatch) send(quickMatch);
  else offer({ type: "quick_match" }, send);
}

/** On the screen of a game, they open below it. @param {string} variant */
function showRules(variant) {
  placeRules(byId("table").hidden ? null : byId("below-table"));
  teach(variant);
  byId("learn").scrollIntoView();
}

/** @type {(challenges: Challenges, send: Send) => void} */
export function showChallenges(challenges, send) {
  const { received, sent, invitation, blocked, quick_match } = (shown = challenges);
  const stopWaiting = () => {
    quickMatch = null;
    send({ type: "quick_match", rules: null });
  };
  /** @type {(text: string, ...buttons: HTMLElement[]) => HTMLElement} */
  const line = (text, ...buttons) =>
    el("div", "row", el("p", "", text), el("div", "row", ...buttons));
  fill(byId("challenges"), [received, sent, quick_match], () => [
    quick_match && line(t("quick-match-waiting"), afterAMoment(button(t("cancel"), stopWaiting))),
    ...received.map(({ name, ...game }) =>
      line(
        t("challenge-received", { name: isolate(name), rules: described(game) }),
        afterAMoment(button(t("accept"), () => send({ type: "accept", name }), "main")),
        button(t("rules"), () => showRules(game.rules.variant)),
        button(t("decline"), () => send({ type: "decline", name })),
        button(t("block"), () => send({ type: "block", name, blocked: true })),
      ),
    ),
    sent &&
      line(
        t("challenge-sent", { name: isolate(sent.name) }),
        button(t("cancel"), () => send({ type: "decline", name: sent.name })),
      ),
  ]);
  byId("blocking").hidden = blocked.length === 0;
  fill(byId("blocked"), blocked, () =>
    blocked.map((name) =>
      el(
        "li",
        "",
        el("span", "grow", isolate(name)),
        button(t("unblock"), () => send({ type: "block", name, blocked: false }), "slim"),
      ),
    ),
  );
  fill(byId("invitation"), invitation, () =>
    invitation
      ? [
          el("p", "", t("give-game-code", { rules: described(invitation) })),
          qrCode(codeAddress(invitation.code)),
          el("p", "code", invitation.code),
          el("p", "address small", codeAddress(invitation.code)),
          button(t("cancel"), () => send({ type: "invite", rules: null })),
        ]
      : [
          button(t("quick-match"), () => offer({ type: "quick_match" }, send), "main"),
          button(t("get-game-code"), () => offer({ type: "invite" }, send)),
        ],
  );
}

clocks.prepend(...CLOCKS.map((clock) => new Option(clockTime(clock), clock)));
clocks.value = about.defaults.clock;
variants.append(...variantOptions());
variants.value = about.defaults.variant;
variants.closest(".fields")?.after(designs.element);
