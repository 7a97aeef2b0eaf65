// The page's words, in its language. Loading this labels the elements that name a message.

import "./vendor/fluent-bundle.js";
import { language, locale, offerLanguages } from "./language.js";

/** @type {(code: string) => Promise<string>} */
async function load(code) {
  try {
    const response = await fetch(`text/${code}.ftl`, { signal: AbortSignal.timeout(30_000) });
    if (!response.ok) throw new Error(response.statusText);
    return await response.text();
  } catch {
    // start.js says so, and loads the page again.
    dispatchEvent(new Event("incomplete"));
    return new Promise(() => {});
  }
}

// English stands in for any message that the language lacks. Only names are isolated, by `isolate`.
const bundle = new FluentBundle.FluentBundle(locale, { useIsolating: false });
for (const source of await Promise.all([...new Set(["en", language.code])].map(load)))
  bundle.addResource(new FluentBundle.FluentResource(source), { allowOverrides: true });
const numbers = new Intl.NumberFormat(locale, { useGrouping: false });

/** @param {string} key */
export const hasMessage = (key) => bundle.hasMessage(key);

/** A message. Pass a name through `isolate`. @type {(key: string, args?: Record<string, string | number>) => string} */
export function t(key, args = {}) {
  const pattern = bundle.getMessage(key)?.value;
  const errors = pattern ? [] : [new Error(`there is no message ${key}`)];
  const values = Object.entries(args).map(([name, value]) => [
    name,
    typeof value === "number"
      ? new FluentBundle.FluentNumber(value, { useGrouping: false })
      : value,
  ]);
  const text = bundle.formatPattern(pattern ?? key, Object.fromEntries(values), errors);
  errors.forEach((error) => reportError(error));
  return text;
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

/** @param {number} value */
export const tenths = (value) => decimal(Math.round(value * 10) / 10);

/** @param {number} milliseconds */
export const seconds = (milliseconds) =>
  t("seconds", { seconds: tenths(milliseconds / 1000) }).replace(" ", "\u00a0");
