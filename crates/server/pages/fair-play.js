// The organiser's fair-play report. It stays closed until asked for, since a projector may be on.
/** @import { EvidenceMove, FairPlayReport, FairPlayRow, Figures, OrganiserReport } from "./types" */

import { watchAddress } from "./address.js";
import { changesOnly } from "./api.js";
import { ask, attempt } from "./desk.js";
import { byId, el, fill, isolate, link, nameOf, person, say, typed } from "./dom.js";
import { paragraph, seconds, t, tenths } from "./text.js";

const REFRESH_MILLISECONDS = 4000;
/** Beyond this the model is too rough for the number to mean anything. */
const LONGEST_ODDS = 10_000;
const panel = typed("fair-play", HTMLDetailsElement);
const dialog = typed("evidence", HTMLDialogElement);
/** @type {(path: string) => Promise<FairPlayReport | null>} */
let fetchReport = changesOnly();
let competition = { id: 0, key: /** @type {string | null} */ (null) };
let askedAt = -Infinity;

const path = () => `organiser/competitions/${competition.id}/fair-play`;

/** Which moves each figure rests on. @type {Record<string, (move: EvidenceMove) => boolean>} */
const BEHIND = {
  found: ({ hard }) => hard !== null,
  time: ({ thought }) => thought !== null,
  left: ({ thought }) => thought?.left === true,
};

/** @param {EvidenceMove} move */
function moveLine({ id, round, game, counts, opponent, number, hard, thought }) {
  const address = `${watchAddress(id, competition.key)}&move=${number}`;
  const place = link(address, "", t("evidence-place", { round, game, number }));
  const facts = [
    opponent && `${t("versus")} ${isolate(nameOf(opponent))}`,
    hard && (hard.was_found ? t("evidence-found") : t("evidence-missed")),
    hard
      ? t("evidence-hard", { right: hard.right, plausible: hard.plausible, depth: hard.depth })
      : t("evidence-other"),
    thought && seconds(thought.ms),
    thought?.left === true && t("evidence-left"),
    !counts && t("server-not_counted"),
  ];
  return el(
    "li",
    "",
    Object.assign(place, { target: "_blank" }),
    el("span", hard?.was_found ? "grow" : "grow faint", facts.filter(Boolean).join(" · ")),
  );
}

/** @type {(row: FairPlayRow, figure: string) => Promise<void>} */
async function showMoves(row, figure) {
  /** @type {EvidenceMove[]} */
  const all = await (await ask(`${path()}?entrant=${row.entrant}`)).json();
  const lines = all.filter(BEHIND[figure]).map(moveLine);
  const name = isolate(nameOf(row.who));
  say("evidence-title", t("evidence-title", { name, figure: t(`figure-${figure}`) }));
  byId("evidence-moves").replaceChildren(...lines);
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** Each figure's text, and how many moves are behind it. @type {(of: { hard: Figures, other: Figures }) => Record<string, [string, number]>} */
function figures({ hard, other }) {
  /** @type {(text: (moves: Figures) => string) => string} */
  const both = (text) => t("hard-and-other", { hard: text(hard), other: text(other) });
  const left = both(({ left, recorded }) => t("share-of", { part: left, whole: recorded }));
  return {
    found: [t("share-of", { part: hard.found, whole: hard.count }), hard.count],
    time: [both(({ median_ms }) => (median_ms === null ? "–" : seconds(median_ms))), hard.timed + other.timed],
    left: [hard.recorded + other.recorded > 0 ? left : t("not-recorded"), hard.left + other.left],
  };
}

/** On a narrow screen each cell repeats its heading. @type {(figure: string, ...content: (Node | string | false)[]) => HTMLElement} */
const cell = (figure, ...content) =>
  el("td", "", el("span", "heading faint small", t(`figure-${figure}`)), ...content);

/** @param {FairPlayRow} row */
function entrantRow(row) {
  const cells = Object.entries(figures(row)).map(([figure, [text, count]]) => {
    const control = el("button", "figure", text);
    control.onclick = () => attempt(() => showMoves(row, figure));
    const [own, field] = [row.expected, row.expected_of_field].map(tenths);
    return cell(
      figure,
      count > 0 ? control : text,
      figure === "found" && count > 0 && el("p", "faint small", t("expected", { own, field })),
    );
  });
  const odds = Math.min(LONGEST_ODDS, Number((1 / row.chance).toPrecision(1)));
  const finding = el(
    "td",
    "",
    el("p", "finding", t(`finding-${row.finding}`)),
    row.finding === "stands_out" && el("p", "faint small", t("finding-odds", { odds })),
  );
  return el("tr", row.finding, el("td", "", person(row.who)), finding, ...cells);
}

/** @param {FairPlayReport} report */
function table({ rows, field, field_omits_programs }) {
  const fieldName = field_omits_programs ? t("field-of-people") : t("whole-field");
  const head = [
    t("name"),
    t("figure-finding"),
    ...Object.keys(BEHIND).map((it) => t(`figure-${it}`)),
  ];
  const ofField = Object.entries(figures(field)).map(([figure, [text]]) => cell(figure, text));
  return el(
    "table",
    "",
    el("thead", "", el("tr", "", ...head.map((text) => el("th", "", text)))),
    el(
      "tbody",
      "",
      el("tr", "field", el("td", "", fieldName), el("td"), ...ofField),
      ...rows.map(entrantRow),
    ),
  );
}

async function refresh() {
  const { id } = competition;
  askedAt = performance.now();
  const report = await fetchReport(path());
  if (!report || id !== competition.id) return;
  const { games, pending } = report;
  const progress = paragraph(
    games > 0 ? t("fair-play-games", { games }) : t("fair-play-empty"),
    pending > 0 && t("fair-play-pending", { pending }),
  );
  say("fair-play-progress", progress);
  fill(byId("fair-play-table"), report, () => (games > 0 ? [table(report)] : []));
}

/** @param {OrganiserReport} report */
export function showFairPlay({ id, round, spectator_key: key }) {
  if (id !== competition.id) {
    [panel.open, fetchReport] = [
      false,
      changesOnly((url, headers) => ask(url, undefined, headers)),
    ];
    say("fair-play-progress", "");
    fill(byId("fair-play-table"), null, () => []);
  }
  competition = { id, key };
  panel.hidden = round === 0;
  // The next poll tries again.
  if (panel.open && performance.now() > askedAt + REFRESH_MILLISECONDS) refresh().catch(() => {});
}

panel.ontoggle = () => panel.open && attempt(refresh);
byId("close-evidence").onclick = () => dialog.close();
