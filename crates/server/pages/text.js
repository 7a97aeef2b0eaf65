// The page's words, in its language. Loading this labels the elements that name a message.

import { format, parse } from "./fluent.js";
import { language, locale, offerLanguages } from "./language.js";

/** @type {(code: string) => Promise<Map<string, string>>} */
async function load(code) {
  try {
    const response = await fetch(`text/${code}.ftl`, { signal: AbortSignal.timeout(30_000) });
    if (!response.ok) throw new Error(response.statusText);
    return parse(await response.text());
  } catch {
    // start.js says so, and loads the page again.
    dispatchEvent(new Event("incomplete"));
    return new Promise(() => {});
  }
}

export const [english, translated] = await Promise.all([
  load("en"),
  language.code === "en" ? null : load(language.code),
]);
const plurals = new Intl.PluralRules(language.code);
const numbers = new Intl.NumberFormat(locale, { useGrouping: false });

/** A message. Pass a name through `isolate`. @type {(key: string, args?: Record<string, string | number>) => string} */
export function t(key, args = {}) {
  const pattern = translated?.get(key) ?? english.get(key);
  if (pattern === undefined) reportError(new Error(`there is no message ${key}`));
  return format(pattern ?? key, args, plurals);
}

/** Puts several texts together by a message that joins two. @type {(key: string, parts: (string | false | null)[]) => string} */
const joined = (key, parts) =>
  parts
    .filter((part) => typeof part === "string")
    .reduce((first, second) => (first && second ? t(key, { first, second }) : first || second), "");

/** @param {(string | false | null)[]} parts */
export const withCommas = (parts) => joined("comma-list", parts);

/** @param {(string | false | null)[]} sentences */
export const paragraph = (...sentences) => joined("two-sentences", sentences);

/** With the language's decimal mark. @param {number} value */
export const decimal = (value) => numbers.format(value);

/** @param {string} clock As the server writes it: `5+3`. */
export function clockTime(clock) {
  const [minutes, seconds] = clock.split("+").map((part) => decimal(Number(part)));
  return t("clock-time", { minutes, seconds }).replaceAll(" ", "\u00a0");
}

Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
for (const element of document.querySelectorAll("[data-text]"))
  element.prepend(t(element.getAttribute("data-text") ?? ""));
for (const attribute of ["placeholder", "aria-label"])
  for (const element of document.querySelectorAll(`[data-${attribute}]`))
    element.setAttribute(attribute, t(element.getAttribute(`data-${attribute}`) ?? ""));
const menu = document.getElementById("language");
if (menu instanceof HTMLSelectElement) offerLanguages(menu);
