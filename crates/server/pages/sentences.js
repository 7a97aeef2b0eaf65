// What the server says, in the page's language.
/** @import { Notice } from "./types" */

import { isolate } from "./dom.js";
import { language } from "./language.js";
import { hasMessage, t } from "./text.js";

/** @type {(name: string, value: string) => string} */
function blank(name, value) {
  if (!name.endsWith("result")) return /^\d+$/.test(value) ? value : isolate(value);
  // Unspaced, a score would run left to right between names that run the other way.
  return language.direction === "rtl"
    ? value.replaceAll("1/2", "½").replace("-", "\u00a0–\u2060\u00a0")
    : value;
}

/** The log gives a setting and its values as the settings' JSON names them. @param {Record<string, string>} change */
function settingChange({ setting, after, before }) {
  const shown = (/** @type {string} */ value) => {
    const key = setting === "variant" ? `game-${value}` : `choice-${value}`;
    return setting !== "name" && hasMessage(key) ? t(key) : isolate(value);
  };
  return { setting: t(`setting-${setting}`), after: shown(after), before: shown(before) };
}

/** A sentence whose code is not known stays in English. @type {(notice: Notice) => string} */
export function sentence({ code, text, args = {}, phrases = {} }) {
  if (!hasMessage(`server-${code}`)) return isolate(text);
  const blanks = Object.entries(args).map(([name, value]) => [
    name,
    phrases[name] ? sentence(phrases[name]) : blank(name, value),
  ]);
  return t(
    `server-${code}`,
    code === "log_changed" ? settingChange(args) : Object.fromEntries(blanks),
  );
}
