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
import { sentence } from "./sentences.js";
import { clockTime, decimal, t, withCommas } from "./text.js";
import { titleOf, variantName } from "./variants.js";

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
  withCommas([
    variantName(rules.variant),
    rules.clock ? clockTime(rules.clock) : t("with-no-clock"),
    rules.swap && t("with-swap"),
    opening && t("with-opening"),
  ]);

/** @type {(games: PastGame[], send: Send) => void} */
export function showHistory(games, send) {
  byId("history").hidden = games.length === 0;
  fill(byId("past"), games, () =>
    games.map(({ id, opponent, result, ...game }) =>
      el(
        "li",
        "",
        el(
          "span",
          "grow",
          t(`past-${result}`, { name: isolate(opponent.name) }),
          opponent.program && tag(t("tag-program")),
          el("p", "faint small", titleOf(game)),
        ),
        button(t("view"), () => send({ type: "watch", game: id }), "slim"),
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
        ? tag(t("tag-playing"))
        : me !== null && afterAMoment(button(t("challenge"), challenge, "slim")),
    ]);
  });
  const more = unlisted > 0 ? t("more-players", { count: unlisted }) : "";
  say("unlisted", others.length === 0 ? t("nobody-here") : more);
  byId("watching").hidden = lobby.games.length === 0;
  fill(byId("games"), lobby.games, () =>
    lobby.games.map(({ id, variant, players }) => {
      const names = el(
        "span",
        "grow",
        person(players[0]),
        ` ${t("versus")} `,
        person(players[1]),
        tag(variantName(variant)),
      );
      return el(
        "li",
        "",
        names,
        button(t("watch"), () => send({ type: "watch", game: id }), "slim"),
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
        t("quick-match-waiting"),
        afterAMoment(button(t("cancel"), () => send({ type: "quick_match", rules: null }))),
      ),
    ...received.map(({ name, ...game }) =>
      line(
        t("challenge-received", { name: isolate(name), rules: described(game) }),
        afterAMoment(button(t("accept"), () => send({ type: "accept", name }), "main")),
        button(t("rules"), () => {
          teach(game.rules.variant);
          byId("learn").scrollIntoView();
        }),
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
          qrCode(`${playersAddress}#code=${invitation.code}`),
          el("p", "code", invitation.code),
          el("p", "address small", `${playersAddress}#code=${invitation.code}`),
          button(t("cancel"), () => send({ type: "invite", rules: null })),
        ]
      : [
          button(t("quick-match"), () => send({ type: "quick_match", ...chosenGame() }), "main"),
          button(t("get-game-code"), () => send({ type: "invite", ...chosenGame() })),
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
      confirm(t("withdraw-question", { competition: isolate(name) })) &&
      send({ type: "withdraw", competition: id });
    const standings = link(`competition?id=${id}`, "button slim", t("standings-and-boards"));
    // In a tab of its own, since leaving this page counts as being away.
    standings.target = "_blank";
    return [
      el("h2", "", isolate(name)),
      el("p", "", sentence(entry.status_notice)),
      entry.round > 0 &&
        !entry.awaits_approval &&
        el(
          "p",
          "faint",
          t("your-place", { rank: me.rank, entrants: entry.entrants, points: decimal(me.points) }),
        ),
      el(
        "div",
        "row",
        standings,
        entry.stage !== "finished" && !me.withdrawn && button(t("withdraw"), withdraw, "slim"),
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
        link(`competition?id=${heading.id}`, "grow", isolate(heading.settings.name)),
        { target: "_blank" },
      );
      return el("li", "", name, el("span", "faint small", progress(heading)));
    }),
  );
}
