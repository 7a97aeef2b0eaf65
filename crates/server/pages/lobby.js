// What the play page shows between games.
/** @import { Challenges, Entry, Heading, Lobby, Rules } from "./types" */

import { playersAddress, variantName } from "./api.js";
import { button, byId, el, fill, link, person, tag, typed } from "./dom.js";
import { announcements, progress } from "./report.js";

/** @typedef {(request: object) => void} Send */

/** @returns {Rules} */
export const chosenRules = () => ({
  variant: typed("variant", HTMLSelectElement).value,
  clock: typed("clock", HTMLSelectElement).value || null,
  swap: typed("swap", HTMLInputElement).checked,
});

/** @param {Rules} rules */
const described = (rules) =>
  [variantName(rules.variant), rules.clock ?? "no clock", rules.swap && "swap rule"]
    .filter(Boolean)
    .join(", ");

/** @type {(lobby: Lobby, me: string | null, send: Send) => void} */
export function showLobby(lobby, me, send) {
  const others = lobby.players.filter(({ name }) => name !== me);
  const unlisted = lobby.player_count - lobby.players.length;
  fill(byId("players"), [others, unlisted, me], () => [
    ...others.map((other) => {
      const challenge = () => send({ type: "challenge", name: other.name, rules: chosenRules() });
      const action = other.playing
        ? tag("playing")
        : me !== null && button("Challenge", challenge, "slim");
      return el("li", "", el("span", "grow", person(other)), action);
    }),
    others.length === 0 && el("li", "faint", "Nobody else is here yet."),
    unlisted > 0 && el("li", "faint", `And ${unlisted} more. A game code reaches anyone.`),
  ]);
  byId("watching").hidden = lobby.games.length === 0;
  fill(byId("games"), lobby.games, () =>
    lobby.games.map(({ id, variant, players }) => {
      const names = el(
        "span",
        "grow",
        person(players[0]),
        " v ",
        person(players[1]),
        tag(variantName(variant)),
      );
      return el(
        "li",
        "",
        names,
        button("Watch", () => send({ type: "watch", game: id }), "slim"),
      );
    }),
  );
}

/** @type {(challenges: Challenges, send: Send) => void} */
export function showChallenges({ received, sent, invitation, blocked }, send) {
  /** @type {(text: string, ...buttons: HTMLElement[]) => HTMLElement} */
  const line = (text, ...buttons) => el("div", "row", el("p", "grow", text), ...buttons);
  fill(byId("challenges"), [received, sent], () => [
    ...received.map(({ name, rules }) =>
      line(
        `${name} challenges you: ${described(rules)}.`,
        button("Accept", () => send({ type: "accept", name }), "main"),
        button("Decline", () => send({ type: "decline", name })),
        button("Block", () => send({ type: "block", name, blocked: true })),
      ),
    ),
    sent &&
      line(
        `You have challenged ${sent.name}.`,
        button("Cancel", () => send({ type: "decline", name: sent.name })),
      ),
  ]);
  byId("blocking").hidden = blocked.length === 0;
  fill(byId("blocked"), blocked, () =>
    blocked.map((name) =>
      el(
        "li",
        "",
        el("bdi", "grow", name),
        button("Unblock", () => send({ type: "block", name, blocked: false }), "slim"),
      ),
    ),
  );
  fill(byId("invitation"), invitation, () =>
    invitation
      ? [
          el(
            "p",
            "",
            `Give your friend this code or link (${described(invitation.rules)}). The game opens when they enter it.`,
          ),
          el("p", "code", invitation.code),
          el("p", "address small", `${playersAddress}#code=${invitation.code}`),
          button("Cancel", () => send({ type: "invite", rules: null })),
        ]
      : [
          button(
            "Get a game code for a friend",
            () => send({ type: "invite", rules: chosenRules() }),
            "main",
          ),
        ],
  );
}

/** @type {(entry: Entry | null, send: Send) => void} */
export function showEntry(entry, send) {
  fill(byId("news"), entry?.announcements ?? [], () =>
    announcements(entry?.announcements.slice(-1) ?? []),
  );
  fill(byId("entry"), entry, () => {
    if (!entry) return [];
    const { id, me, name } = entry;
    const withdraw = () =>
      confirm(`Withdraw from ${name}?`) && send({ type: "withdraw", competition: id });
    const standings = link(`competition?id=${id}`, "button slim", "Standings and boards");
    // In a tab of its own, since leaving this page counts as being away.
    standings.target = "_blank";
    return [
      el("h2", "", name),
      el("p", "", entry.status),
      entry.round > 0 &&
        !entry.awaits_approval &&
        el("p", "faint", `Your place: ${me.rank} of ${entry.entrants}. Points: ${me.points}.`),
      el(
        "div",
        "row",
        standings,
        entry.stage !== "finished" && !me.withdrawn && button("Withdraw", withdraw, "slim"),
      ),
    ];
  });
}

/** @param {Heading[]} competitions */
export function showCompetitions(competitions) {
  byId("following").hidden = competitions.length === 0;
  fill(byId("competitions"), competitions, () =>
    competitions.map((heading) => {
      const name = Object.assign(
        link(`competition?id=${heading.id}`, "grow", heading.settings.name),
        { target: "_blank" },
      );
      return el("li", "", name, el("span", "faint small", progress(heading)));
    }),
  );
}
