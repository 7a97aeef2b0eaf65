// The organiser's page.
/** @import { Heading, Notice, OrganiserReport } from "./types" */
/** @import { Order } from "./entrants.js" */

import { competitionAddress, pageAddress, watchAddress } from "./address.js";
import { Refusal, about, playersAddress, poll } from "./api.js";
import { showArranging, takePairs } from "./arranging.js";
import { ask, attempt, copy, download, rememberSecret } from "./desk.js";
import { button, byId, el, fill, isolate, link, onSubmit, say, toast, typed } from "./dom.js";
import { showEntrants } from "./entrants.js";
import { showFairPlay } from "./fair-play.js";
import { forgetList, takeLists } from "./list.js";
import { showPlayOffs, takePlayOffs } from "./play-offs.js";
import {
  announcements,
  isDue,
  pairingLine,
  progress,
  roundPicker,
  standingsTable,
  terms,
  tieBreaks,
  timeOf,
  winners,
} from "./report.js";
import { resultMenus } from "./results.js";
import { sentence } from "./sentences.js";
import { designs, lockSettings, readSettings, writeSettings } from "./settings.js";
import { decimal, paragraph, t } from "./text.js";
import { learn } from "./variants.js";

const EFFECTS_SHOWN = 8;
const chooser = typed("chooser", HTMLSelectElement);
/** 0 while a new one is being made. */
let id = 0;
/** @type {number | null} */
let round = null;
let latestRound = 0;
let refreshes = 0;
let settingsShown = "";

const path = () => `organiser/competitions/${id}`;

/** @type {Order} */
async function order(command, question) {
  const [target, body] = [path(), JSON.stringify(command)];
  /** @type {Notice[]} */
  const effects = await (await ask(`${target}/consequences`, body)).json();
  const lines = effects.slice(0, EFFECTS_SHOWN).map(sentence);
  if (effects.length > lines.length)
    lines.push(t("more-effects", { count: effects.length - lines.length }));
  if (question) lines.unshift(question);
  else if (lines.length > 0) lines.push(t("go-ahead"));
  if (lines.length > 0 && !confirm(lines.join("\n\n"))) return null;
  /** @type {{ notes: Notice[] }} */
  const { notes } = await (await ask(target, body)).json();
  // Nothing is left of an erased competition to refresh.
  await ("do" in command && command.do === "erase" ? choose(null) : refresh());
  return notes.map(sentence);
}

async function refresh() {
  const mine = ++refreshes;
  if (id === 0) return;
  /** @type {OrganiserReport} */
  const report = await (await ask(`${path()}?round=${round ?? ""}`)).json();
  await learn([report.settings.variant]);
  if (mine !== refreshes) return;
  // A new round takes the page with it, so that no result goes into an earlier one by mistake.
  const hasMovedOn = round !== null && report.round !== latestRound;
  latestRound = report.round;
  if (!hasMovedOn) return show(report);
  round = null;
  await refresh();
}

/** @param {Heading} heading */
function labelOf({ settings, deleted }) {
  const competition = isolate(settings.name);
  return deleted ? t("deleted-competition", { competition }) : competition;
}

/** @param {OrganiserReport} report */
function show(report) {
  const { settings, stage, standings, log, warning, opening_warning } = report;
  document.title = `${t("organiser-title", { competition: isolate(settings.name) })} · inarow`;
  say("name", isolate(settings.name));
  const option = [...chooser.options].find(({ value }) => value === String(report.id));
  if (option && option.text !== labelOf(report)) option.text = labelOf(report);
  say("terms", terms(settings));
  say("progress", winners(report) || progress(report));
  say("advice", advice(report));
  say("warning", warning ? paragraph(sentence(warning), t("change-rounds")) : "");
  say(
    "no-opening",
    opening_warning
      ? paragraph(sentence(opening_warning), report.round === 0 && t("change-opening"))
      : "",
  );
  fill(
    byId("controls"),
    [id, stage, report.round, report.ended, report.deleted, settings.format],
    () => controls(report),
  );
  showEntrants(report, order);
  showRound(report);
  showArranging(report);
  showPlayOffs(report, order);
  showFairPlay(report);
  showSpectators(report);
  for (const part of ["entering", "end"]) byId(part).hidden = stage === "finished";
  for (const part of ["delete", "public", "spectating"]) byId(part).hidden = report.deleted;
  byId("erase").hidden = !report.deleted;
  fill(byId("standings"), [standings, report.tie_decisions], () => [
    standingsTable(standings, true),
    el("p", "faint small", tieBreaks(report)),
  ]);
  fill(byId("news"), report.announcements, () => announcements(report.announcements));
  fill(byId("log"), log, () =>
    log.map((line) =>
      el("li", "", el("span", "faint", timeOf(line.at)), el("span", "grow", sentence(line))),
    ),
  );
  if (settingsShown !== JSON.stringify(settings)) writeSettings(settings);
  settingsShown = JSON.stringify(settings);
  lockSettings(report.round > 0);
}

/** @param {OrganiserReport} report */
function advice(report) {
  const { stage, settings, rounds, entrants, deleted, paused_for_absence } = report;
  if (deleted) return t("advice-deleted");
  if (paused_for_absence) return t("advice-all-away");
  if (stage === "playing" && report.awaits_play_off)
    return report.play_offs.some(isDue) ? t("advice-play-off") : t("advice-play-off-started");
  if (stage === "between_rounds" && settings.automatic) return t("advice-automatic");
  return paragraph(
    t(`advice-${stage}`, { minutes: decimal(settings.away_minutes) }),
    stage === "sign_up" && entrants >= 2 && t("rounds-planned", { rounds }),
  );
}

/** @param {OrganiserReport} report */
function controls({ stage, round: played, ended, deleted, settings }) {
  /** @type {(label: string, command: object, className?: string) => HTMLElement} */
  const control = (label, command, className) =>
    button(label, () => attempt(() => order(command)), className);
  const mayStart = stage === "sign_up" || stage === "between_rounds";
  return [
    deleted && control(t("restore"), { do: "restore" }, "main"),
    ended && !deleted && control(t("reopen"), { do: "reopen" }),
    mayStart &&
      control(t("start-round", { round: played + 1 }), { do: "start", round: played + 1 }, "main"),
    mayStart &&
      settings.format !== "round_robin" &&
      control(t("check-pairings"), { do: "start", round: played + 1, paused: true }),
    stage === "paused" && control(t("resume"), { do: "resume" }, "main"),
    (stage === "playing" || stage === "between_rounds") && control(t("pause"), { do: "pause" }),
  ];
}

/** @param {OrganiserReport} report */
function showSpectators({ id, spectator_key: key }) {
  const page = competitionAddress(id, key);
  typed("public", HTMLAnchorElement).href = page;
  const change = () =>
    attempt(() => order({ do: "new_spectator_link" }, t("change-link-question")));
  fill(byId("spectators"), page, () => [
    el("p", "", key ? t("spectators-private") : t("spectators-public")),
    el("p", "address small", playersAddress + page),
    el(
      "div",
      "row",
      button(t("copy"), () => copy(playersAddress + page), "slim"),
      key && button(t("change-link"), change, "slim"),
    ),
  ]);
}

/** @param {OrganiserReport} report */
function showRound(report) {
  const { pairings, settings, shown_round: shown } = report;
  byId("play").hidden = report.round === 0;
  say("earlier", shown < report.round ? t("earlier-round", { shown, latest: report.round }) : "");
  fill(byId("picker"), [shown, report.round], () =>
    roundPicker(report, (chosen) => {
      round = chosen;
      attempt(refresh);
    }),
  );
  // Line by line, so that another board's result does not close an open menu.
  const list = byId("pairings");
  fill(list, [id, shown, pairings.length], () => pairings.map(() => el("li")));
  list.querySelectorAll("li").forEach((line, index) => {
    const pairing = pairings[index];
    fill(line, [pairing, settings, report.spectator_key, report.is_final], () => [
      pairingLine(pairing, report),
      resultMenus(pairing, shown, order),
      ...pairing.set_aside.map((game) =>
        link(watchAddress(game, report.spectator_key), "small", t("set-aside")),
      ),
    ]);
  });
}

/** Shows one competition, the newest if `wanted` is null, or with 0 the form for a new one. @param {number | null} wanted */
async function choose(wanted) {
  /** @type {Heading[]} */
  const all = await (await ask("organiser/competitions")).json();
  id =
    wanted === 0
      ? 0
      : ((all.find((one) => (wanted ? one.id === wanted : !one.deleted)) ?? all[0])?.id ?? 0);
  [round, settingsShown] = [null, ""];
  forgetList();
  chooser.replaceChildren(
    ...all.map((one) => new Option(labelOf(one), String(one.id))),
    new Option(`${t("new-competition")}…`, "0"),
  );
  [chooser.value, chooser.hidden] = [String(id), all.length === 0];
  history.replaceState(null, "", pageAddress("organiser", { id }, location.hash));

  say("save", id ? t("save") : t("create"));
  byId(id ? "changing" : "creating").append(byId("settings"));
  if (id === 0) writeSettings(about.defaults);
  lockSettings(false);
  await refresh();
  [byId("creating").hidden, byId("running").hidden] = [id !== 0, id === 0];
}

chooser.onchange = () => attempt(() => choose(Number(chooser.value)));
takeLists(order);
takePairs(order);
takePlayOffs(order);
onSubmit("settings", () =>
  attempt(async () => {
    if (!(await designs.isReady())) return;
    if (id !== 0)
      return order({ do: "configure", settings: readSettings() }).then(
        (notes) => notes && toast(paragraph(t("saved"), ...notes)),
      );
    const response = await ask("organiser/competitions", JSON.stringify(readSettings()));
    await choose((await response.json()).id);
    scrollTo(0, 0);
  }),
);
onSubmit("announcing", () =>
  attempt(async () => {
    const field = typed("announcement", HTMLInputElement);
    await order({ do: "announce", text: field.value });
    field.value = "";
  }),
);
byId("end").onclick = () => attempt(() => order({ do: "end" }, t("end-question")));
byId("delete").onclick = () => attempt(() => order({ do: "delete" }, t("delete-question")));
byId("erase").onclick = () => attempt(() => order({ do: "erase" }, t("erase-question")));
onSubmit("renaming", () =>
  attempt(async () => {
    const [name, to] = ["old-name", "new-name"].map((id) => typed(id, HTMLInputElement).value);
    await order({ do: "rename", name, to });
    typed("renaming", HTMLFormElement).reset();
    toast(t("renamed"));
  }),
);
byId("get-links").onclick = () =>
  download(`${path()}/links.csv`, "links.csv", JSON.stringify(pageAddress(playersAddress)));
byId("get-standings").onclick = () => download(`competitions/${id}/standings.csv`, "standings.csv");
byId("get-games").onclick = () => download(`competitions/${id}/games.pgn`, "games.pgn");
byId("get-log").onclick = () => download(`${path()}/log.csv`, "log.csv");
byId("get-backup").onclick = () => download("organiser/backup", "inarow.sqlite");

let hasOpened = false;
poll(async () => {
  if (hasOpened) return refresh();
  try {
    await choose(Number(new URLSearchParams(location.search).get("id")) || null);
    rememberSecret();
    hasOpened = true;
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
    say("locked-advice", t("locked-advice", { option: isolate("--new-organiser-link") }));
    byId("locked").hidden = false;
  }
});
