// What the server says, in the page's language.
/** @import { Notice } from "./types" */

import { isolate } from "./dom.js";
import { PLACEHOLDER } from "./fluent.js";
import { language } from "./language.js";
import { english, t, withCommas } from "./text.js";

/** The blanks that hold more of the server's words. All others hold names and numbers. */
const PHRASES = ["cause", "note", "result", "former_result"];
const SCORE = /^(0|1|1\/2)-(0|1|1\/2)$/;
const SETTING_CHANGE =
  /([a-z][a-z ]*) to ("(?:[^"\\]|\\.)*"|\S+) \(was ("(?:[^"\\]|\\.)*"|[^)]+)\)/g;

/** The English that can be known again. Set openings come first, and then the wordier. */
const templates = [...english]
  .filter(([key, pattern]) => key.startsWith("said-") || /^server-.*\.$/.test(key + pattern))
  .map(([key, pattern]) => {
    const parts = pattern.split(PLACEHOLDER);
    const source = parts.map((part, index) =>
      index % 2 ? `(?<${part}>.+?)` : part.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"),
    );
    const words = pattern.replace(PLACEHOLDER, "");
    return { key, opens: parts[0] !== "", words, form: new RegExp(`^${source.join("")}$`, "s") };
  })
  .sort((a, b) => Number(b.opens) - Number(a.opens) || b.words.length - a.words.length);

/** @type {(name: string, value: string) => string} */
function blank(name, value) {
  if (name === "changes") return settingChanges(value);
  if (!PHRASES.includes(name)) return /^\d+$/.test(value) ? value : isolate(value);
  if (!SCORE.test(value)) return fromEnglish(value);
  // Unspaced, it would run left to right between names that run the other way.
  return language.direction === "rtl"
    ? value.replaceAll("1/2", "½").replace("-", "\u00a0–\u2060\u00a0")
    : value;
}

/** @type {(key: string, args?: Record<string, string>) => string} */
const filled = (key, args = {}) =>
  t(key, Object.fromEntries(Object.entries(args).map(([name, text]) => [name, blank(name, text)])));

/** The log names each setting, and gives its values, as JSON has them. @param {string} text */
function settingChanges(text) {
  const changes = [...text.matchAll(SETTING_CHANGE)].map(([, words, ...values]) => {
    const setting = words.replaceAll(" ", "_");
    const [after, before] = values.map((json) => {
      const value = String(JSON.parse(json));
      const id = setting === "variant" ? `game-${value}` : `choice-${value.replace(" ", "_")}`;
      return setting !== "name" && english.has(id) ? t(id) : isolate(value);
    });
    return t("setting-changed", { setting: t(`setting-${setting}`), after, before });
  });
  return withCommas(changes);
}

/**
 * For a sentence that comes with no arguments, as the stored log and refusals over HTTP do.
 * One that is not known stays in English.
 * @type {(text: string) => string}
 */
export function fromEnglish(text) {
  for (const { key, form } of templates) {
    const found = form.exec(text);
    if (found) return filled(key, found.groups);
  }
  return isolate(text);
}

/** @param {Notice} notice */
export const sentence = ({ code, args, text }) =>
  english.has(`server-${code}`) ? filled(`server-${code}`, args) : fromEnglish(text);
