// The organiser's page.
/** @import { Heading, Message, OrganiserReport, Pairing } from "./types" */
/** @import { Order } from "./entrants.js" */

import { Refusal, about, playersAddress, poll } from "./api.js";
import { ask, attempt, download, rememberSecret } from "./desk.js";
import { button, byId, el, fill, link, onSubmit, say, toast, typed } from "./dom.js";
import { showEntrants } from "./entrants.js";
import { forgetList, takeLists } from "./list.js";
import {
  announcements,
  pairingLine,
  progress,
  roundPicker,
  standingsTable,
  terms,
  tieBreaks,
  timeOf,
  winners,
} from "./report.js";
import { lockSettings, readSettings, writeSettings } from "./settings.js";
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
  /** @type {Message[]} */
  const effects = await (await ask(`${target}/consequences`, body)).json();
  const lines = effects.slice(0, EFFECTS_SHOWN).map(({ text }) => text);
  if (effects.length > lines.length)
    lines.push(`And ${effects.length - lines.length} more like these.`);
  if (question) lines.unshift(question);
  else if (lines.length > 0) lines.push("Go ahead?");
  if (lines.length > 0 && !confirm(lines.join("\n\n"))) return null;
  /** @type {{ notes: string[] }} */
  const { notes } = await (await ask(target, body)).json();
  // Nothing is left of an erased competition to refresh.
  await ("do" in command && command.do === "erase" ? choose(null) : refresh());
  return notes;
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

/** @param {OrganiserReport} report */
function show(report) {
  const { settings, stage, standings, log } = report;
  document.title = `Organiser: ${settings.name} · inarow`;
  say("name", settings.name);
  say("terms", terms(settings));
  say("progress", winners(report) || progress(report));
  say("advice", advice(report));
  say("warning", report.warning ? `${report.warning.text} Change Rounds under Settings.` : "");
  fill(byId("controls"), [id, stage, report.round, report.ended, report.deleted], () =>
    controls(report),
  );
  showEntrants(report, order);
  showRound(report);
  for (const part of ["entering", "end"]) byId(part).hidden = stage === "finished";
  for (const part of ["delete", "public"]) byId(part).hidden = report.deleted;
  byId("erase").hidden = !report.deleted;
  fill(byId("standings"), standings, () => [
    standingsTable(standings, true),
    el("p", "faint small", tieBreaks(settings)),
  ]);
  fill(byId("news"), report.announcements, () => announcements(report.announcements));
  fill(byId("log"), log, () =>
    log.map(({ at, text }) =>
      el("li", "", el("span", "faint", timeOf(at)), el("span", "grow", text)),
    ),
  );
  if (settingsShown !== JSON.stringify(settings)) writeSettings(settings);
  settingsShown = JSON.stringify(settings);
  lockSettings(report.round > 0);
}

/** @param {OrganiserReport} report */
function advice({ stage, settings, rounds, entrants, deleted, paused_for_absence }) {
  if (deleted)
    return "It is deleted: only you can see it. Restore it, or erase it at the foot of this page.";
  if (paused_for_absence)
    return "Everyone is away, so the clocks are stopped. Play goes on when a player is back.";
  const away = `A player who is away for ${settings.away_minutes} min forfeits the pairing.`;
  const plan = entrants < 2 ? "" : ` Rounds planned: ${rounds}.`;
  return {
    sign_up: `Invite the players below. Start when they are connected.${plan}`,
    playing: `Games open by themselves, and clocks start once both players are there. ${away}`,
    between_rounds: settings.automatic
      ? "The next round starts in a moment."
      : "Check the results, then start the next round.",
    paused: "All clocks are stopped, and nobody forfeits.",
    finished: "Download the standings and the games below.",
  }[stage];
}

/** @param {OrganiserReport} report */
function controls({ stage, round: played, ended, deleted }) {
  /** @type {(label: string, command: object, className?: string) => HTMLElement} */
  const control = (label, command, className) =>
    button(label, () => attempt(() => order(command)), className);
  const mayStart = stage === "sign_up" || stage === "between_rounds";
  return [
    deleted && control("Restore", { do: "restore" }, "main"),
    ended && !deleted && control("Reopen", { do: "reopen" }),
    mayStart && control(`Start round ${played + 1}`, { do: "start", round: played + 1 }, "main"),
    stage === "paused" && control("Resume", { do: "resume" }, "main"),
    (stage === "playing" || stage === "between_rounds") && control("Pause", { do: "pause" }),
  ];
}

/** @param {OrganiserReport} report */
function showRound(report) {
  const { pairings, settings, shown_round: shown } = report;
  byId("play").hidden = report.round === 0;
  say(
    "earlier",
    shown < report.round
      ? `These are the results of round ${shown}. Round ${report.round} is the latest.`
      : "",
  );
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
    fill(line, [pairing, settings], () => [
      pairingLine(pairing, settings),
      el("div", "results", ...pairing.games.map((_, game) => resultMenu(pairing, shown, game))),
      ...pairing.set_aside.map((game) =>
        link(`./#watch=${game}`, "small", "A tie-break game, set aside"),
      ),
    ]);
  });
}

/** @type {(pairing: Pairing, round: number, index: number) => HTMLElement} */
function resultMenu({ board, first, second, games }, round, index) {
  const { score, phase, by_hand } = games[index];
  const open = score ? "play it again" : phase === "running" ? "in play" : (phase ?? "to come");
  const choices = {
    "": open,
    "1-0": `${first.name} wins`,
    "1/2-1/2": "a draw",
    "0-1": `${second?.name} wins`,
    "0-0": "both lose",
  };
  const options = Object.entries(choices).map(
    ([value, text]) =>
      new Option(
        `Game ${index + 1}: ${text}${by_hand && value === score ? " (by hand)" : ""}`,
        value,
      ),
  );
  const menu = el("select", "slim", ...options);
  menu.value = score ?? "";
  menu.ariaLabel = `Result of board ${board}, game ${index + 1}`;
  menu.onchange = () => {
    const command = { do: "result", round, board, game: index + 1, score: menu.value || null };
    const question = `Round ${round}, board ${board}. ${menu.selectedOptions[0].text}?${phase ? " This ends the game in progress." : ""}`;
    menu.value = score ?? "";
    attempt(() => order(command, question));
  };
  return menu;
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
    ...all.map(
      (one) => new Option(one.settings.name + (one.deleted ? " (deleted)" : ""), String(one.id)),
    ),
    new Option("New competition…", "0"),
  );
  [chooser.value, chooser.hidden] = [String(id), all.length === 0];
  history.replaceState(null, "", `organiser${id ? `?id=${id}` : ""}${location.hash}`);
  typed("public", HTMLAnchorElement).href = `competition?id=${id}`;
  say("save", id ? "Save the changes" : "Create the competition");
  byId(id ? "changing" : "creating").append(byId("settings"));
  if (id === 0) writeSettings(about.defaults);
  lockSettings(false);
  await refresh();
  [byId("creating").hidden, byId("running").hidden] = [id !== 0, id === 0];
}

chooser.onchange = () => attempt(() => choose(Number(chooser.value)));
takeLists(order);
onSubmit("settings", () =>
  attempt(async () => {
    if (id !== 0)
      return order({ do: "configure", settings: readSettings() }).then(
        (notes) => notes && toast(["Saved.", ...notes].join(" ")),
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
byId("end").onclick = () =>
  attempt(() =>
    order(
      { do: "end" },
      "End the competition now? Games in progress are called off, and an unfinished round names no winner. You can reopen it.",
    ),
  );
byId("delete").onclick = () =>
  attempt(async () => {
    const question =
      "Delete the competition? Games in progress are called off, and nobody but you can see it. You can restore it.";
    if (await order({ do: "delete" }, question)) await choose(id);
  });
byId("erase").onclick = () =>
  attempt(() =>
    order(
      { do: "erase" },
      "Erase the competition for good, with its games, its log and the names that only its list has? Only an earlier backup can bring it back.",
    ),
  );
onSubmit("renaming", () =>
  attempt(async () => {
    const [name, to] = ["old-name", "new-name"].map((id) => typed(id, HTMLInputElement).value);
    await order({ do: "rename", name, to });
    typed("renaming", HTMLFormElement).reset();
    toast("Renamed.");
  }),
);
byId("get-links").onclick = () =>
  download(`${path()}/links.csv`, "links.csv", JSON.stringify(playersAddress));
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
    byId("locked").hidden = false;
  }
});
