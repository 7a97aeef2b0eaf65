// The play page: signing in, and passing the server's updates to the lobby and the table.
/** @import { Challenges, Entry, Identity, Update } from "./types" */

import { homeAddress, spectatorKey, watchAddress } from "./address.js";
import { Refusal, bearer, request } from "./api.js";
import { legalMoves } from "./choices.js";
import { takeCodes } from "./codes.js";
import { Connection, FINAL_CAUSES } from "./connection.js";
import { byId, fill, isolate, onSubmit, placeMessages, say, toast, typed } from "./dom.js";
import {
  placeOf,
  showCompetitions,
  showEntry,
  showHistory,
  showLobby,
  standingsLink,
} from "./lobby.js";
import { memory, rememberedIdentity } from "./memory.js";
import { NO_CHALLENGES, noteGameBegun, resumeOffers, showChallenges } from "./offers.js";
import { teach } from "./practice.js";
import { showReadiness } from "./ready.js";
import { forgetRival, suggestGame } from "./rival.js";
import { sentence } from "./sentences.js";
import { Table, isWatchPage } from "./table.js";
import { t } from "./text.js";
import { learn } from "./variants.js";

const fragment = new URLSearchParams(location.hash.slice(1));

const watched = Number(fragment.get("watch")) || null;
const key = fragment.get("key");
/** Entered, and not yet answered. */
let code = fragment.get("code");
/** A page opened to watch signs in as nobody, so that it pushes out no game in another tab. @type {Identity} */
let identity = key ? { token: key } : isWatchPage ? {} : rememberedIdentity();
/** @type {string | null} */
let me = null;
/** Of whoever is signed in in another tab. It opens to them what they may watch. */
const watchersToken = isWatchPage ? rememberedIdentity().token : undefined;
/** @type {Entry | null} */
let entry = null;

let hasTaught = false;
/** Until the first challenges of a connection have come. */
let hasJustConnected = false;

/** Updates wait here, in order, for the descriptions of their games. */
let updates = Promise.resolve();

/** @type {Connection} */
const connection = new Connection(
  () => ({
    ...identity,
    says_ready: true,
    reports_leaving: true,
    spectator_key: spectatorKey,
    showing: table.wanted ?? table.game?.id ?? unseenGame(),
  }),
  (update) => {
    updates = updates
      .then(() => learn(variantsIn(update)))
      .then(() => receive(update))
      .catch(reportError);
  },
);
const send = (/** @type {object} */ message) => connection.send(message);
const table = new Table(connection, () =>
  isWatchPage ? location.assign(homeAddress) : send({ type: "watch", game: null }),
);
table.wanted = watched;
table.wantedMove = Number(fragment.get("move")) || null;

/** @param {string} name */
const tokenKey = (name) =>
  `token ${name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ")}`;

/** The game that this player last had on show, whose end they may have missed. */
const unseenGame = () => Number(memory.get(`game ${identity.token}`)) || null;

/** Finds the watcher's key to a game that was not shown, or else the reason. @param {number} game */
async function askFor(game) {
  try {
    const key = (await (await request(`games/${game}`)).json()).pairing?.spectator_key;
    if (key && key !== spectatorKey)
      location.replace(watchAddress(game, key).split("#")[0] + location.hash);
  } catch (error) {
    say("not-shown", error instanceof Refusal ? error.message : t("no-answer"));
  }
}

/** While no clock runs in a competition's game, its player has the standings and the header's controls. */
function showMeanwhile() {
  const { game } = table;
  const isEnd = entry?.stage === "finished" && entry.id === game?.competition;
  const isIdle =
    table.isSeated &&
    !!game?.competition &&
    (isEnd || game.phase === "paused" || game.phase === "waiting");
  const own = isIdle && entry?.id === game?.competition ? entry : null;
  say("place", isEnd && own?.me.rank ? placeOf(own) : "");
  fill(byId("to-standings"), [own?.id, own?.spectator_key], () => [
    own && standingsLink(own, t("standings")),
  ]);
  byId("meanwhile").hidden = !isIdle || byId("table").hidden;
  // On a low screen a game leaves no room for the header.
  const host = byId(byId("meanwhile").hidden ? "header" : "meanwhile");
  if (byId("language").parentElement !== host) host.append(byId("sign-out"), byId("language"));
  byId("sign-out").hidden = me === null || (game !== null && !isIdle);
}

/** What a player must not miss of their play-off, whatever is on show. */
function playOffNews() {
  const [{ game }, status] = [table, entry?.status_notice];
  if (status?.code === "called_to_play_off") return status;
  if (!game || game.competition !== entry?.id) return null;
  const isOver = game.phase === "over";
  if (status?.code === "play_off_goes_on") return isOver || !game.both_moved ? status : null;
  return status?.code === "after_play_off" && isOver ? status.phrases?.result : null;
}

/** @param {Extract<Update, { type: "game" }>} update */
function showGame({ game, seat, choices }) {
  const asked = table.wanted ?? table.game?.id;
  table.show(game, seat, game ? legalMoves(game.board, choices) : []);
  showReadiness(game, seat, send, identity.token);
  if (game && seat !== null && game.phase !== "over") noteGameBegun(game);
  if (game && seat === null)
    history.replaceState({ isPlayers: !isWatchPage }, "", watchAddress(game.id, spectatorKey));
  else if (!isWatchPage && history.state?.isPlayers) history.replaceState(null, "", homeAddress);
  if (game) say("not-shown", "");
  else if (isWatchPage && asked) askFor(asked);
  if (me === null) return;
  memory.set(`game ${identity.token}`, String(seat === null ? "" : game?.id));
  if (!game) send({ type: "history" });
}

/** @param {Identity} next */
function become(next) {
  identity = next;
  [entry, hasTaught, bearer.token] = [null, false, ""];
  table.show(null, null);
  showReadiness(null, null, send);
  showEntry(null, send);
  showChallenges(NO_CHALLENGES, send);
  showHistory([], send);
  forgetRival();
  showCompetitions([]);
  showLobby({ players: [], player_count: 0, games: [] }, null, send);
  connection.open();
}

/** @param {string | null} name */
function welcome(name) {
  [me, hasJustConnected, bearer.token] = [name, true, identity.token ?? watchersToken ?? ""];
  say("me", name ?? "");
  if (name === null || !identity.token) return;
  say("invited", "");
  // A personal link's key is not filed under its name, or whoever typed that would have it.
  if (identity.name) memory.set(tokenKey(name), identity.token);
  const isRemembered = memory.set("identity", JSON.stringify(identity));
  if (isRemembered && !history.state?.isPlayers) history.replaceState(null, "", homeAddress);
  if (code) send({ type: "enter", code });
}

/** @type {(cause: string, message: string) => void} */
function refused(cause, message) {
  if (FINAL_CAUSES.includes(cause)) {
    say("refusal", message);
    // Or a reload would take an erased name again.
    if (cause === "sign_in" && memory.get("identity") === JSON.stringify(identity))
      memory.set("identity", "{}");
    if (identity.token) become({});
    return;
  }
  if (cause === "move") table.moveWasRefused();
  if (cause === "code") code = null;
  if (cause !== "stale") toast(message);
}

/** @param {Update} update */
function variantsIn(update) {
  if (update.type === "lobby") return update.games.map((game) => game.variant);
  if (update.type === "competition") return [update.competition?.variant];
  if (update.type === "game") return [update.game?.rules.variant];
  if (update.type !== "challenges") return [];
  return [...update.received, update.sent, update.invitation].map((offer) => offer?.rules.variant);
}

/** @param {Challenges} challenges */
function takeChallenges(challenges) {
  if (hasJustConnected) resumeOffers(challenges, send);
  hasJustConnected = false;
  showChallenges(challenges, send);
}

/** @param {Entry | null} next */
function takeEntry(next) {
  const [before, latest] = [entry, next].map((one) => one?.announcements.at(-1));
  // In a game the announcements are below the buttons, which on a small screen is out of sight.
  if (entry && table.game && latest && JSON.stringify(latest) !== JSON.stringify(before))
    toast(isolate(latest.text));
  showEntry((entry = next), send);
  if (entry) suggestGame(entry.variant);
  if (entry?.stage === "sign_up" && !hasTaught) {
    hasTaught = true;
    teach(entry.variant);
  }
}

/** @param {Update} update */
function receive(update) {
  if (update.type === "welcome") welcome(update.name);
  else if (update.type === "lobby") showLobby(update, me, send);
  else if (update.type === "challenges") takeChallenges(update);
  else if (update.type === "competition") takeEntry(update.competition);
  else if (update.type === "game") showGame(update);
  else if (update.type === "history") showHistory(update.games, send);
  else if (update.type === "notice") toast(sentence(update));
  else if (update.type === "refused")
    refused(update.cause, sentence({ ...update, text: update.message }));
  else if (update.type === "entered") [code, typed("code", HTMLInputElement).value] = [null, ""];

  const game = table.game;
  document.body.classList.toggle("playing", game !== null);
  byId("home").hidden = game !== null;
  // Nothing that comes and goes may be above the board.
  (byId("table").hidden ? byId("challenges") : byId("goal")).before(byId("news"));
  placeMessages();
  byId("to-home").hidden = me !== null || !watchersToken;
  byId("sign-in").hidden = me !== null || !byId("to-home").hidden;
  for (const id of ["friendly", "enter", "rivalry"]) byId(id).hidden = me === null;
  showMeanwhile();
  const [news, status] = [playOffNews(), entry?.status_notice];
  say("call", news ? sentence(news) : "");
  const next = news ? status?.phrases?.status : status;
  say(
    "next",
    next && game?.phase === "over" && game.competition === entry?.id ? sentence(next) : "",
  );
  if (!game && ["welcome", "competition", "entered", "game"].includes(update.type))
    listCompetitions();
}

function listCompetitions() {
  request("competitions")
    .then((response) => response.json())
    // Someone who was invited should see the invitation first.
    .then(
      (headings) => showCompetitions(code ? [] : headings),
      () => {},
    );
}

onSubmit("sign-in", () => {
  const name = typed("name", HTMLInputElement).value;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token =
    memory.get(tokenKey(name)) ??
    Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Before the server hears of it, so that a break cannot leave the name with a lost token.
  memory.set(tokenKey(name), token);
  say("refusal", "");
  become({ name, token });
});
takeCodes((typed) => send({ type: "enter", code: (code = typed) }));
byId("sign-out").onclick = () => {
  if (identity.token && !identity.name) memory.forget(identity.token);
  memory.set("identity", "{}");
  // Where storage is off, the address still has the link's key.
  history.replaceState(null, "", homeAddress);
  me = null;
  become({});
};
typed("to-home", HTMLAnchorElement).href = homeAddress;
addEventListener("hashchange", () => location.reload());
setInterval(() => table.game || document.hidden || listCompetitions(), 15_000);

if (code) {
  say("invited", t("invited"));
  request(`codes/${encodeURIComponent(code)}`)
    .then((response) => response.json())
    .then(
      ({ variant }) => variant && learn([variant]).then(() => teach(variant)),
      () => {},
    );
}
