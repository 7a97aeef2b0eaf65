// The play page: signing in, and passing the server's updates to the lobby and the table.
/** @import { Entry, Identity, Update } from "./types" */

import { about, request } from "./api.js";
import { Connection, FINAL_CAUSES } from "./connection.js";
import { byId, onSubmit, say, toast, typed } from "./dom.js";
import { showChallenges, showCompetitions, showEntry, showHistory, showLobby } from "./lobby.js";
import { memory } from "./memory.js";
import { teach } from "./practice.js";
import { showReadiness } from "./ready.js";
import { sentence } from "./sentences.js";
import { Table, isWatchPage } from "./table.js";
import { clockTime, t } from "./text.js";
import { designFields, learn, variantOptions } from "./variants.js";

const CLOCKS = ["1+1", "3+2", "5+3", "15+10"];
const fragment = new URLSearchParams(location.hash.slice(1));
/** A page opened to watch signs in as nobody, so that it pushes out no game in another tab. */
const watched = Number(fragment.get("watch")) || null;
const key = fragment.get("key");
/** Entered, and not yet answered. */
let code = fragment.get("code");
/** @type {Identity} */
let identity = key ? { token: key } : watched ? {} : JSON.parse(memory.get("identity") ?? "{}");
/** @type {string | null} */
let me = null;
/** @type {Entry | null} */
let entry = null;

let hasTaught = false;

/** Updates wait here, in order, for the descriptions of their games. */
let updates = Promise.resolve();

/** @type {Connection} */
const connection = new Connection(
  () => ({ ...identity, says_ready: true, showing: table.game?.id ?? watched ?? unseenGame() }),
  (update) => {
    updates = updates
      .then(() => learn(variantsIn(update)))
      .then(() => receive(update))
      .catch(reportError);
  },
);
const send = (/** @type {object} */ message) => connection.send(message);
const table = new Table(connection, () =>
  isWatchPage ? location.assign(".") : send({ type: "watch", game: null }),
);

/** @param {string} name */
const tokenKey = (name) =>
  `token ${name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ")}`;

/** The game that this player last had on show, whose end they may have missed. */
const unseenGame = () => Number(memory.get(`game ${identity.token}`)) || null;

/** @param {Extract<Update, { type: "game" }>} update */
function showGame({ game, seat, legal }) {
  table.show(game, seat, legal);
  showReadiness(game, seat, send);
  if (isWatchPage && game) history.replaceState(null, "", `#watch=${game.id}`);
  else if (isWatchPage) toast(t("server-no_such_game"));
  if (me === null) return;
  memory.set(`game ${identity.token}`, String(seat === null ? "" : game?.id));
  if (!game) send({ type: "history" });
}

/** @param {Identity} next */
function become(next) {
  identity = next;
  entry = null;
  table.show(null, null);
  showReadiness(null, null, send);
  showEntry(null, send);
  showChallenges(
    { received: [], sent: null, invitation: null, blocked: [], quick_match: false },
    send,
  );
  showHistory([], send);
  connection.open();
}

/** @param {string | null} name */
function welcome(name) {
  me = name;
  say("me", name ?? "");
  if (name === null || !identity.token) return;
  const isRemembered = memory.set(tokenKey(name), identity.token);
  memory.set("identity", JSON.stringify(identity));
  if (isRemembered) history.replaceState(null, "", ".");
  if (code) send({ type: "enter", code });
}

/** @type {(cause: string, message: string) => void} */
function refused(cause, message) {
  if (FINAL_CAUSES.includes(cause)) {
    say("refusal", message);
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

/** @param {Update} update */
function receive(update) {
  if (update.type === "welcome") welcome(update.name);
  else if (update.type === "lobby") showLobby(update, me, send);
  else if (update.type === "challenges") showChallenges(update, send);
  else if (update.type === "competition") showEntry((entry = update.competition), send);
  else if (update.type === "game") showGame(update);
  else if (update.type === "history") showHistory(update.games, send);
  else if (update.type === "notice") toast(sentence(update));
  else if (update.type === "refused")
    refused(update.cause, sentence({ ...update, text: update.message }));
  else if (update.type === "entered") [code, typed("code", HTMLInputElement).value] = [null, ""];

  if (update.type === "competition" && entry?.stage === "sign_up" && !hasTaught) {
    hasTaught = true;
    teach(entry.variant);
  }

  const game = table.game;
  document.body.classList.toggle("playing", game !== null);
  byId("home").hidden = game !== null;
  byId("sign-in").hidden = me !== null;
  for (const id of ["friendly", "enter"]) byId(id).hidden = me === null;
  byId("sign-out").hidden = me === null || game !== null;
  say(
    "next",
    game?.phase === "over" && game.competition === entry?.id ? sentence(entry.status_notice) : "",
  );
  if (!game && ["welcome", "competition"].includes(update.type)) listCompetitions();
}

function listCompetitions() {
  request("competitions")
    .then((response) => response.json())
    .then(showCompetitions, () => {});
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
onSubmit("enter", () =>
  send({ type: "enter", code: (code = typed("code", HTMLInputElement).value) }),
);
byId("sign-out").onclick = () => {
  memory.set("identity", "{}");
  become({});
};
addEventListener("hashchange", () => location.reload());
setInterval(() => table.game || document.hidden || listCompetitions(), 15_000);

typed("clock", HTMLSelectElement).prepend(
  ...CLOCKS.map((clock) => new Option(clockTime(clock), clock)),
);
typed("clock", HTMLSelectElement).value = about.defaults.clock;
const variants = typed("variant", HTMLSelectElement);
variants.append(...variantOptions());
variants.value = about.defaults.variant;
variants.closest(".fields")?.after(designFields(variants));
if (code) {
  say("invited", t("invited"));
  request(`codes/${encodeURIComponent(code)}`)
    .then((response) => response.json())
    .then(
      ({ variant }) => variant && learn([variant]).then(() => teach(variant)),
      () => {},
    );
}
