// Before a player's first clock in a kind of game: its rules, a board to try, and a button to begin.
/** @import { Game, Send } from "./types" */

import { byId, isolate, nameOf, once, say } from "./dom.js";
import { memory } from "./memory.js";
import { placeRules, teach } from "./practice.js";
import { t } from "./text.js";
import { described } from "./variants.js";

/** For a browser that stores nothing. @type {Set<string>} */
const known = new Set();
const [card, rules] = [byId("ready"), byId("learn")];
/** @type {number | null} */
let startsAt = null;

/** @param {string} key */
function remember(key) {
  known.add(key);
  memory.set(key, "yes");
}

function tick() {
  const seconds = Math.max(0, Math.ceil(((startsAt ?? 0) - performance.now()) / 1000));
  say("ready-when", startsAt === null ? t("clock-waits") : t("clock-waits-for", { seconds }));
}

/**
 * Shows the card in place of the game, while the clock waits for a player who is new to it.
 * @type {(game: Game | null, seat: number | null, send: Send, token?: string) => void}
 */
export function showReadiness(game, seat, send, token) {
  const isAwaited = game !== null && seat !== null && game.unready?.[seat];
  const variant = game?.rules.variant ?? "";
  const ready = () => send({ type: "ready", game: game?.id });
  // By player, since several may take turns at one browser.
  const key = `knows ${token} ${variant}`;
  const isNew = !known.has(key) && !memory.get(key);
  if (isAwaited && !isNew) ready();
  if (game && seat !== null && game.both_moved) remember(key);
  card.hidden = !(isAwaited && isNew);
  if (!isAwaited || !isNew) {
    if (card.contains(rules)) placeRules(null);
    return;
  }
  byId("table").hidden = true;
  if (!card.contains(rules)) {
    placeRules(card);
    teach(variant);
  }
  say("ready-title", t("you-play", { name: isolate(nameOf(game.players[1 - seat])) }));
  say("ready-rules", described({ rules: game.rules, opening: false }));
  byId("ready-recorded").hidden = game.competition === null;
  startsAt = game.starts_within === undefined ? null : performance.now() + game.starts_within;
  tick();
  byId("am-ready").onclick = once(() => {
    remember(key);
    ready();
  });
}

setInterval(() => card.hidden || tick(), 250);
