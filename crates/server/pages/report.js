// A competition's tables, for the public and for the organiser.
/** @import { Announcement, Heading, Pairing, PlayOff, Report, Score, Settings, Standing } from "./types" */

import { watchAddress } from "./address.js";
import { button, el, isolate, link, nameOf, person, tag } from "./dom.js";
import { locale } from "./language.js";
import { sentence } from "./sentences.js";
import { clockTime, decimal, paragraph, t } from "./text.js";
import { variantName } from "./variants.js";

/** Isolated, or in a right-to-left line the half would come first. @param {number} value */
const halves = (value) => isolate(String(value).replace(/^0\.5$|\.5$/, "½"));

/** @param {Heading} heading */
export const progress = ({ stage, round, rounds, entrants, awaits_play_off }) =>
  stage === "playing" && awaits_play_off
    ? t("with-play-off", { round, rounds })
    : t(`stage-${stage}`, { round, rounds, entrants });

/** @param {Settings} settings */
export const terms = ({ variant, format, clock, games, delay_moves: moves }) =>
  [
    variantName(variant),
    t(`format-${format}`),
    t("games-a-pairing", { games }),
    clockTime(clock),
    ...(moves > 0 ? [t("with-delay", { moves })] : []),
  ].join(" · ");

/** @param {Report} report */
export const tieBreaks = ({ settings, tie_decisions }) =>
  paragraph(
    settings.format === "knockout" ? t("ties-knockout") : t("ties-points"),
    ...tie_decisions.map(sentence),
  );

/** @param {Report} report */
export function winners({ stage, round, winners: names, ended, standings }) {
  if (stage !== "finished" || round === 0) return "";
  if (names.length === 0) return ended ? t("ended-no-winner") : t("finished-no-winner");
  const rows = standings.filter(({ name }) => names.includes(name));
  const listed = new Intl.ListFormat(locale).format(rows.map((row) => isolate(nameOf(row))));
  return t("winners", { names: listed, count: names.length });
}

/** @param {number} at */
export const timeOf = (at) =>
  new Date(at * 1000).toLocaleTimeString(locale, { hour: "2-digit", minute: "2-digit" });

/** @param {Announcement[]} list */
export const announcements = (list) =>
  list
    .map(({ at, text }) =>
      el("p", "notice", el("span", "faint small", timeOf(at)), " ", isolate(text)),
    )
    .reverse();

/** @type {(standings: Standing[], hasBegun: boolean) => HTMLElement} */
export function standingsTable(standings, hasBegun) {
  if (standings.length === 0) return el("p", "faint", t("nobody-entered"));
  const head = [
    "#",
    t("name"),
    t("head-points"),
    t("head-buchholz"),
    t("head-sonneborn-berger"),
    t("head-record"),
  ].map((text) => el("th", "", text));
  const rows = standings.map((row) => {
    const name = el(
      "span",
      "",
      person(row),
      row.byes > 0 && tag(t("tag-byes", { count: row.byes })),
      row.won_play_off === true && tag(t("tag-won-play-off")),
      row.lost_play_off === true && tag(t("tag-lost-play-off")),
      row.withdrawn && tag(t("tag-withdrawn")),
    );
    const record = `${row.wins}–${row.draws}–${row.losses}`;
    const cells = [
      hasBegun ? String(row.rank) : "",
      name,
      halves(row.points),
      decimal(row.buchholz),
      decimal(row.sonneborn_berger),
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

/** @type {(pairing: Pairing, report: Report) => HTMLElement} */
export function pairingLine(
  { board, first, second, games, through, for_third },
  { settings: { win, draw, loss }, is_final },
) {
  const prize = for_third ? t("tag-third") : is_final ? t("seat-won") : t("tag-through");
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
      isOpen && who.plays_elsewhere === true && tag(t("tag-elsewhere")),
      isOpen && !who.connected && tag(t("tag-away")),
      through === who.name && tag(prize),
    );
  const score = !second
    ? t("bye")
    : scores.length > 0
      ? `${total("1-0")} – ${total("0-1")}`
      : t("versus");
  const cells = [
    el("span", "faint", String(board)),
    named(first),
    el("span", isOpen ? "faint" : "", score),
  ];
  return el(
    "div",
    "pairing",
    ...cells,
    second ? named(second) : el("span"),
    for_third && el("span", "for-third faint small", t("for-third")),
  );
}

/** Its players and score, and what came of it. @type {(playOff: PlayOff, report: Report) => HTMLElement[]} */
export const playOffLines = (playOff, report) => [
  pairingLine(playOff, report),
  ...(playOff.note ? [el("p", "play-off-note small", sentence(playOff.note))] : []),
];

/** Whether it waits for the organiser to start it. @param {PlayOff} playOff */
export const isDue = ({ started, games }) => !started && games.some(({ score }) => score === null);

/** @type {(pairing: Pairing, key: string | null, target?: string) => HTMLElement} */
export function gameLinks({ games }, key, target = "") {
  const links = games.map(({ id, phase }, index) => {
    const text = phase ? t("watch") : t("numbered-game", { game: index + 1 });
    return id !== null && Object.assign(link(watchAddress(id, key), "small", text), { target });
  });
  return el("span", "row links", ...links);
}

/**
 * Buttons to other rounds. `choose` gets null for the latest, which the page then follows.
 * @type {(report: Report, choose: (round: number | null) => void) => HTMLElement[]}
 */
export function roundPicker({ shown_round: shown, round }, choose) {
  const earlier = Object.assign(
    button(t("earlier"), () => choose(shown - 1), "slim"),
    { hidden: shown <= 1 },
  );
  const later = button(t("later"), () => choose(shown + 1 < round ? shown + 1 : null), "slim");
  return [
    el("h2", "grow", t("round", { round: shown })),
    earlier,
    Object.assign(later, { hidden: shown >= round }),
  ];
}
