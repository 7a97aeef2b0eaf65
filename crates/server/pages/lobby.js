// What the play page shows between games.
/** @import { Challenges, Entry, Heading, Lobby, PastGame, Rules } from "./types" */

import { playersAddress, qrCode } from "./api.js";
import {
  afterAMoment,
  button,
  byId,
  el,
  fill,
  isolate,
  link,
  person,
  say,
  tag,
  typed,
} from "./dom.js";
import { teach } from "./practice.js";
import { announcements, progress } from "./report.js";
import { variantName } from "./variants.js";

/** @typedef {(request: object) => void} Send */

/** The game that the player has chosen, as requests give it. */
function chosenGame() {
  const start = typed("start", HTMLSelectElement).value;
  /** @type {Rules} */
  const rules = {
    variant: typed("variant", HTMLSelectElement).value,
    clock: typed("clock", HTMLSelectElement).value || null,
    swap: start === "swap",
  };
  return { rules, opening: start === "opening" };
}

/** @param {{ rules: Rules, opening: boolean }} game */
const described = ({ rules, opening }) =>
  [
    variantName(rules.variant),
    rules.clock ?? "no clock",
    rules.swap && "swap rule",
    opening && "fair opening",
  ]
    .filter(Boolean)
    .join(", ");

const RESULTS = { won: "Won", lost: "Lost", drawn: "Drawn", none: "No result" };

/** @type {(games: PastGame[], send: Send) => void} */
export function showHistory(games, send) {
  byId("history").hidden = games.length === 0;
  fill(byId("past"), games, () =>
    games.map(({ id, title, opponent, result }) =>
      el(
        "li",
        "",
        el(
          "span",
          "grow",
          `${RESULTS[result]} v `,
          person(opponent),
          el("p", "faint small", title),
        ),
        button("View", () => send({ type: "watch", game: id }), "slim"),
      ),
    ),
  );
}

/** @type {(lobby: Lobby, me: string | null, send: Send) => void} */
export function showLobby(lobby, me, send) {
  const others = lobby.players.filter(({ name }) => name !== me);
  const unlisted = lobby.player_count - lobby.players.length;
  // Row by row, so that only a button that now means someone else is disabled for a moment.
  const list = byId("players");
  while (list.children.length > others.length) list.lastElementChild?.remove();
  while (list.children.length < others.length) list.append(el("li"));
  list.querySelectorAll("li").forEach((line, index) => {
    const other = others[index];
    const challenge = () => send({ type: "challenge", name: other.name, ...chosenGame() });
    fill(line, [other, me], () => [
      el("span", "grow", person(other)),
      other.playing
        ? tag("playing")
        : me !== null && afterAMoment(button("Challenge", challenge, "slim")),
    ]);
  });
  const more = unlisted > 0 ? `And ${unlisted} more. A game code reaches anyone.` : "";
  say("unlisted", others.length === 0 ? "Nobody else is here yet." : more);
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
export function showChallenges({ received, sent, invitation, blocked, quick_match }, send) {
  /** @type {(text: string, ...buttons: HTMLElement[]) => HTMLElement} */
  const line = (text, ...buttons) =>
    el("div", "row", el("p", "", text), el("div", "row", ...buttons));
  fill(byId("challenges"), [received, sent, quick_match], () => [
    quick_match &&
      line(
        "Waiting for another player…",
        afterAMoment(button("Cancel", () => send({ type: "quick_match", rules: null }))),
      ),
    ...received.map(({ name, ...game }) =>
      line(
        `${isolate(name)} challenges you: ${described(game)}.`,
        afterAMoment(button("Accept", () => send({ type: "accept", name }), "main")),
        button("Rules", () => {
          teach(game.rules.variant);
          byId("learn").scrollIntoView();
        }),
        button("Decline", () => send({ type: "decline", name })),
        button("Block", () => send({ type: "block", name, blocked: true })),
      ),
    ),
    sent &&
      line(
        `You have challenged ${isolate(sent.name)}.`,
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
            `Give your friend this code or link (${described(invitation)}). The game opens when they enter it.`,
          ),
          qrCode(`${playersAddress}#code=${invitation.code}`),
          el("p", "code", invitation.code),
          el("p", "address small", `${playersAddress}#code=${invitation.code}`),
          button("Cancel", () => send({ type: "invite", rules: null })),
        ]
      : [
          button("Quick match", () => send({ type: "quick_match", ...chosenGame() }), "main"),
          button("Get a game code for a friend", () => send({ type: "invite", ...chosenGame() })),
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
