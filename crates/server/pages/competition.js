// A competition's public page: standings, pairings and boards, kept up to date.
/** @import { Boards, Game, Report } from "./types" */

import { changesOnly, poll, request } from "./api.js";
import { Board, sideOf } from "./board.js";
import { byId, el, fill, isolate, link, say, typed } from "./dom.js";
import { projector } from "./projector.js";
import {
  announcements,
  pairingLine,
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

class SmallBoard {
  board = new Board();
  seats = [new Seat(), new Seat()];
  shown = "";
  /** @type {Game | null} */
  game = null;

  /** @param {number} id */
  constructor(id) {
    this.element = link(
      `./#watch=${id}`,
      "card",
      this.seats[0].element,
      this.board.element,
      this.seats[1].element,
    );
  }

  /** @param {Game} game */
  show(game) {
    if (game === this.game) return;
    this.game = game;
    this.seats.forEach((seat, index) => {
      seat.show(game, index);
      const winner = game.ending?.winner;
      if (game.phase === "over")
        seat.label(
          winner === null ? t("seat-drew") : winner === sideOf(game, index) ? t("seat-won") : "",
        );
    });
    if (this.shown !== game.board.rows) this.board.show(game);
    this.shown = game.board.rows;
  }
}

/** @type {Map<number, SmallBoard>} */
let boards = new Map();

/** @param {Game[]} games */
function showBoards(games) {
  boards = new Map(games.map(({ id }) => [id, boards.get(id) ?? new SmallBoard(id)]));
  for (const game of games) boards.get(game.id)?.show(game);
  fill(byId("boards"), [...boards.keys()], () =>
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

async function refresh() {
  const asked = round;
  latest =
    (await fetchBoards(`${path}?part=boards&page=${projector.page}&round=${asked ?? ""}`)) ??
    latest;
  if (!latest) return;
  await learn([latest.settings.variant]);
  if (latest.tables !== tables?.version) {
    const response = await request(`${path}?part=tables&round=${latest.shown_round}`);
    tables = { version: latest.tables, report: await response.json() };
  }
  if (asked !== round) return;
  const report = { ...tables.report, ...latest };
  const { settings, pairings, standings } = report;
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
      history.replaceState(null, "", `?id=${id}${chosen ? `&round=${chosen}` : ""}`);
      // The next poll tries again.
      refresh().catch(() => {});
    }),
  );
  fill(byId("pairings"), [pairings, settings], () =>
    pairings.map((pairing) => {
      const games = pairing.games.map(({ id, phase }, index) =>
        id === null
          ? null
          : link(
              `./#watch=${id}`,
              "small",
              phase ? t("watch") : t("numbered-game", { game: index + 1 }),
            ),
      );
      return el("li", "", pairingLine(pairing, settings), el("span", "row links", ...games));
    }),
  );
  showBoards(report.boards);
  projector.show();
}

typed("to-projector", HTMLAnchorElement).href = `?id=${id}&projector`;
typed("csv", HTMLAnchorElement).href = `api/${path}/standings.csv`;
typed("pgn", HTMLAnchorElement).href = `api/${path}/games.pgn`;
setInterval(() => boards.forEach(({ seats }) => seats.forEach((seat) => seat.tick())), 200);
poll(async () => (document.hidden ? undefined : refresh()));
