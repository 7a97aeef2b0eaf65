// A competition's public page: standings, pairings and boards, kept up to date.
/** @import { Boards, Game, Heading, Keyed, Report } from "./types" */

import { homeAddress, pageAddress, spectatorKey, watchAddress } from "./address.js";
import { Refusal, bearer, changesOnly, poll, request } from "./api.js";
import { Board, sideOf } from "./board.js";
import { byId, el, fill, isolate, link, say, typed } from "./dom.js";
import { memory, rememberedIdentity } from "./memory.js";
import { projector } from "./projector.js";
import {
  announcements,
  gameLinks,
  pairingLine,
  playOffLines,
  progress,
  roundPicker,
  standingsTable,
  terms,
  tieBreaks,
  winners,
} from "./report.js";
import { Seat } from "./seat.js";
import { t } from "./text.js";
import { learn } from "./variants.js";

const FEW_BOARDS = 6;
const query = new URLSearchParams(location.search);
const id = Number(query.get("id")) || 1;
const path = `competitions/${id}`;
/** @type {number | null} */
let round = Number(query.get("round")) || null;

/** For links. An entrant or the organiser may come with none, and is then given their own. */
let key = spectatorKey;
/** @type {string | null | undefined} */
let keyVersion;
let mustShowStandings = location.hash === "#ranking";

class SmallBoard {
  board = new Board();
  seats = [new Seat(), new Seat()];
  caption = el("p", "caption");
  shown = "";
  /** @type {Game | null} */
  game = null;

  /** @param {number} id */
  constructor(id) {
    this.element = link(
      watchAddress(id, key),
      "card",
      this.caption,
      this.seats[0].element,
      this.board.element,
      this.seats[1].element,
    );
  }

  /** @param {Game} game */
  show(game) {
    if (game === this.game) return;
    this.game = game;
    // A delayed game's title has the plain one inside it.
    const title = game.title_notice?.phrases?.title ?? game.title_notice;
    fill(this.caption, title, () => [
      title?.code === "title_play_off" && t("play-off-game", { game: Number(title.args?.game) }),
    ]);
    this.seats.forEach((seat, index) => {
      seat.show(game, index);
      const winner = game.ending?.winner;
      if (game.phase === "over")
        seat.label(
          winner === null ? t("seat-drew") : winner === sideOf(game, index) ? t("seat-won") : "",
        );
    });
    const drawn = JSON.stringify(game.board);
    if (this.shown !== drawn) this.board.show(game);
    this.shown = drawn;
  }
}

/** @type {Map<number, SmallBoard>} */
let boards = new Map();

/** @param {Game[]} games */
function showBoards(games) {
  boards = new Map(games.map(({ id }) => [id, boards.get(id) ?? new SmallBoard(id)]));
  for (const game of games) boards.get(game.id)?.show(game);
  fill(byId("boards"), [keyVersion, ...boards.keys()], () =>
    [...boards.values()].map(({ element }) => element),
  );
  byId("boards").classList.toggle("few", games.length <= FEW_BOARDS);
}

/** @type {(path: string) => Promise<Boards | null>} */
const fetchBoards = changesOnly();
/** @type {Boards | null} */
let latest = null;
/** The standings and pairings, which are long and change less often. @type {{ version: string, report: Report } | null} */
let tables = null;

/** @param {string | null} version */
async function fetchKey(version) {
  /** @type {(Heading & Keyed)[]} */
  const all = version === null ? [] : await (await request("competitions")).json();
  key = all.find((one) => one.id === id)?.spectator_key ?? null;
  keyVersion = version;
  boards.clear();
}

async function refresh() {
  const [asked, page] = [round, projector.page];
  const fetched = await fetchBoards(`${path}?part=boards&page=${page}&round=${asked ?? ""}`);
  latest = fetched ?? latest;
  if (!latest) return;
  await learn([latest.settings.variant]);
  if (latest.key_version !== keyVersion) await fetchKey(latest.key_version);
  if (latest.tables !== tables?.version) {
    const response = await request(`${path}?part=tables&round=${latest.shown_round}`);
    tables = { version: latest.tables, report: await response.json() };
  }
  if (asked !== round || page !== projector.page) return;
  const report = { ...tables.report, ...latest };
  const { settings, pairings, standings } = report;
  byId("competition").hidden = false;
  showLinks();
  document.title = `${isolate(settings.name)} · inarow`;
  say("name", isolate(settings.name));
  say("progress", winners(report) || progress(report));
  say("terms", terms(settings));
  say("heading", report.stage === "finished" ? t("final-standings") : t("standings"));
  say("tie-breaks", tieBreaks(report));
  fill(byId("news"), report.announcements, () => announcements(report.announcements.slice(-2)));
  fill(byId("standings"), [standings, report.round], () => [
    standingsTable(standings, report.round > 0),
  ]);
  byId("round").hidden = report.round === 0;
  fill(byId("picker"), [report.shown_round, report.round], () =>
    roundPicker(report, (chosen) => {
      round = chosen;
      history.replaceState(
        null,
        "",
        pageAddress("competition", { id, round, spectator: spectatorKey }),
      );
      // The next poll tries again.
      refresh().catch(() => {});
    }),
  );
  fill(byId("pairings"), [pairings, settings, key, report.is_final], () =>
    pairings.map((pairing) => el("li", "", pairingLine(pairing, report), gameLinks(pairing, key))),
  );
  fill(byId("play-off-list"), [report.play_offs, settings, key], () =>
    report.play_offs.map((it) => el("li", "", ...playOffLines(it, report), gameLinks(it, key))),
  );
  byId("play-offs").hidden = report.play_offs.length === 0;
  showBoards(report.boards);
  projector.show(page);
  if (mustShowStandings) byId("ranking").scrollIntoView();
  mustShowStandings = false;
}

function showLinks() {
  const addresses = {
    "to-projector": pageAddress("competition", { id, projector: 1, spectator: key }),
    csv: pageAddress(`api/${path}/standings.csv`, { spectator: key }),
    pgn: pageAddress(`api/${path}/games.pgn`, { spectator: key }),
  };
  for (const [name, address] of Object.entries(addresses))
    typed(name, HTMLAnchorElement).href = address;
}

bearer.token = memory.get("organiser") || (rememberedIdentity().token ?? "");
typed("home", HTMLAnchorElement).href = homeAddress;
setInterval(() => boards.forEach(({ seats }) => seats.forEach((seat) => seat.tick())), 200);
poll(async () => {
  if (document.hidden) return;

  try {
    await refresh();
  } catch (error) {
    // It is missing, deleted or private, so what was drawn must not stay.
    if (error instanceof Refusal && error.status === 404) byId("competition").hidden = true;
    throw error;
  }
});
