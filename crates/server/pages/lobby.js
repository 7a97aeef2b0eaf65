// What the play page shows between games.
/** @import { Entry, Heading, Lobby, PastGame, Send } from "./types" */

import { competitionAddress } from "./address.js";
import {
  afterAMoment,
  button,
  byId,
  el,
  fill,
  isolate,
  link,
  nameOf,
  person,
  say,
  tag,
} from "./dom.js";
import { offer } from "./offers.js";
import { announcements, progress } from "./report.js";
import { sentence } from "./sentences.js";
import { decimal, t } from "./text.js";
import { titleOf, variantName } from "./variants.js";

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
          t(`past-${result}`, { name: isolate(nameOf(opponent)) }),
          opponent.program && tag(t("tag-program")),
          el("p", "faint small", titleOf(game, game.variant)),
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
    const challenge = () => offer({ type: "challenge", name: other.name }, send);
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
    const standings = link(
      competitionAddress(id, entry.spectator_key),
      "button slim",
      t("standings-and-boards"),
    );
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
        !entry.awaits_approval && standings,
        entry.stage !== "finished" && !me.withdrawn && button(t("withdraw"), withdraw, "slim"),
      ),
    ];
  });
}

/** @param {Heading} heading */
const isRunning = ({ stage }) => stage !== "sign_up" && stage !== "finished";

/** @param {Heading} heading */
function competitionLine(heading) {
  /** In a tab of its own, since leaving this page counts as being away. @type {(hash: string, className: string, text: string) => HTMLElement} */
  const to = (hash, className, text) =>
    Object.assign(
      link(competitionAddress(heading.id, heading.spectator_key, hash), className, text),
      { target: "_blank" },
    );
  return el(
    "li",
    "",
    el(
      "div",
      "grow",
      to("", "", isolate(heading.settings.name)),
      el("p", "faint small", progress(heading)),
    ),
    heading.round > 0 && to("#ranking", "button slim", t("standings")),
  );
}

/** Those that are running go at the top of the page, and the rest at its foot. @param {Heading[]} competitions */
export function showCompetitions(competitions) {
  /** @type {(card: string, list: string, headings: Heading[]) => void} */
  const show = (card, list, headings) => {
    byId(card).hidden = headings.length === 0;
    fill(byId(list), headings, () => headings.map(competitionLine));
  };
  show("under-way", "running", competitions.filter(isRunning));
  show(
    "following",
    "competitions",
    competitions.filter((one) => !isRunning(one)),
  );
}
