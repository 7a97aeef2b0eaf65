// What the play page shows between games.
/** @import { Entry, Heading, Keyed, Lobby, PastGame, Send } from "./types" */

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

/**
 * In a tab of its own, since leaving this page counts as being away.
 * @type {(href: string, className: string, text: string) => HTMLElement}
 */
const newTab = (href, className, text) =>
  Object.assign(link(href, className, text), { target: "_blank" });

/** @type {(entry: Entry, text: string) => HTMLElement} */
export const standingsLink = ({ id, spectator_key }, text) =>
  newTab(competitionAddress(id, spectator_key), "button slim", text);

/** @param {Entry} entry */
export const placeOf = ({ me, entrants }) =>
  t("your-place", { rank: me.rank, entrants, points: decimal(me.points) });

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
    // Someone who awaits approval, or was removed, has no rank.
    const isEntrant = me.rank > 0;
    return [
      el("h2", "", isolate(name)),
      el("p", "", sentence(entry.status_notice)),
      entry.round > 0 && isEntrant && el("p", "faint", placeOf(entry)),
      entry.stage !== "finished" && el("p", "faint small", t("recorded")),
      el(
        "div",
        "row",
        isEntrant && standingsLink(entry, t("standings-and-boards")),
        entry.stage !== "finished" && !me.withdrawn && button(t("withdraw"), withdraw, "slim"),
      ),
    ];
  });
}

/** @param {Heading} heading */
const isRunning = ({ stage }) => stage !== "sign_up" && stage !== "finished";

/** @param {Heading & Keyed} heading */
function competitionLine(heading) {
  const address = competitionAddress(heading.id, heading.spectator_key);
  return el(
    "li",
    "",
    el(
      "div",
      "grow",
      newTab(address, "", isolate(heading.settings.name)),
      el("p", "faint small", progress(heading)),
    ),
    heading.round > 0 && newTab(`${address}#ranking`, "button slim", t("standings")),
  );
}

/** Those that are running go at the top of the page, and the rest at its foot. @param {(Heading & Keyed)[]} competitions */
export function showCompetitions(competitions) {
  /** @type {(card: string, list: string, headings: typeof competitions) => void} */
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
