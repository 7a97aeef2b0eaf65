// A competition's tables, for the public and for the organiser.
/** @import { Announcement, Heading, Pairing, Report, Score, Settings, Standing } from "./types" */

import { button, el, isolate, person, tag } from "./dom.js";
import { variantName } from "./variants.js";

const FORMATS = { swiss: "Swiss", round_robin: "Round robin", knockout: "Knockout" };

/** @param {number} value */
const halves = (value) => String(value).replace(/^0\.5$|\.5$/, "½");

/** @param {Heading} heading */
export const progress = ({ stage, round, rounds, entrants }) =>
  ({
    sign_up: `Not started: ${entrants} entered`,
    playing: `Round ${round} of ${rounds}`,
    between_rounds: `Round ${round} of ${rounds} is complete`,
    paused: "Paused",
    finished: "Finished",
  })[stage];

/** @param {Settings} settings */
export const terms = ({ variant, format, clock, games }) =>
  `${variantName(variant)} · ${FORMATS[format]} · ${games === 1 ? "one game" : "two games"} a pairing · ${clock.replace("+", " min + ")} s`;

/** @param {Settings} settings */
export const tieBreaks = ({ format }) =>
  format === "knockout"
    ? "A tied pairing plays two more games. If still tied, whoever had more time left goes through, then the higher seed."
    : "Ties are broken by Buchholz (the opponents' points), then by Sonneborn-Berger (the points of opponents beaten, and half of those drawn with).";

/** @param {Report} report */
export function winners({ stage, round, winners: names, ended }) {
  if (stage !== "finished" || round === 0) return "";
  if (names.length === 0) return ended ? "Ended early, with no winner" : "Finished, with no winner";
  const isolated = names.map(isolate);
  return `${new Intl.ListFormat("en-GB").format(isolated)} ${names.length > 1 ? "share first place" : "wins"}`;
}

/** @param {number} at */
export const timeOf = (at) =>
  new Date(at * 1000).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });

/** @param {Announcement[]} list */
export const announcements = (list) =>
  list
    .map(({ at, text }) => el("p", "notice", el("span", "faint small", `${timeOf(at)} `), text))
    .reverse();

/** @type {(standings: Standing[], hasBegun: boolean) => HTMLElement} */
export function standingsTable(standings, hasBegun) {
  if (standings.length === 0) return el("p", "faint", "Nobody has entered yet.");
  const head = ["#", "Name", "Points", "Buch.", "S-B", "W–D–L"].map((text) => el("th", "", text));
  const rows = standings.map((row) => {
    const name = el("span", "", person(row), row.withdrawn && tag("withdrawn"));
    const record = `${row.wins}–${row.draws}–${row.losses}`;
    const cells = [
      hasBegun ? String(row.rank) : "",
      name,
      halves(row.points),
      String(row.buchholz),
      String(row.sonneborn_berger),
      record,
    ];
    return el(
      "tr",
      row.rank === 1 && row.points > 0 ? "first" : "",
      ...cells.map((cell) => el("td", "", cell)),
    );
  });
  return el("table", "", el("thead", "", el("tr", "", ...head)), el("tbody", "", ...rows));
}

/** @type {(pairing: Pairing, settings: Settings) => HTMLElement} */
export function pairingLine({ board, first, second, games, through }, { win, draw, loss }) {
  const scores = games.flatMap(({ score }) => score ?? []);
  const total = (/** @type {Score} */ won) =>
    halves(
      scores.reduce(
        (sum, score) => sum + (score === won ? win : score === "1/2-1/2" ? draw : loss),
        0,
      ),
    );
  const isOpen = scores.length < games.length;
  const named = (/** @type {Pairing["first"]} */ who) =>
    el(
      "span",
      "",
      person(who),
      isOpen && !who.connected && tag("away"),
      through === who.name && tag("through"),
    );
  const score = !second ? "bye" : scores.length > 0 ? `${total("1-0")} – ${total("0-1")}` : "v";
  const cells = [
    el("span", "faint", String(board)),
    named(first),
    el("span", isOpen ? "faint" : "", score),
  ];
  return el("div", "pairing", ...cells, second ? named(second) : el("span"));
}

/**
 * Buttons to other rounds. `choose` gets null for the latest, which the page then follows.
 * @type {(report: Report, choose: (round: number | null) => void) => HTMLElement[]}
 */
export function roundPicker({ shown_round: shown, round }, choose) {
  const earlier = Object.assign(
    button("‹ Earlier", () => choose(shown - 1), "slim"),
    { hidden: shown <= 1 },
  );
  const later = button("Later ›", () => choose(shown + 1 < round ? shown + 1 : null), "slim");
  return [
    el("h2", "grow", `Round ${shown}`),
    earlier,
    Object.assign(later, { hidden: shown >= round }),
  ];
}
