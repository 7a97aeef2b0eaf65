// Which language the page is in: the one chosen on it, or else the browser's.

import { LANGUAGES } from "./languages.js";
import { memory } from "./memory.js";

/** From a code, or a locale such as `de-AT`. @param {string | null} locale */
const languageOf = (locale) =>
  LANGUAGES.find(({ code }) => code === locale?.split("-")[0].toLowerCase());

const query = new URLSearchParams(location.search);
const ofBrowser = navigator.languages.map(languageOf).find(Boolean) ?? LANGUAGES[0];

export const language =
  languageOf(query.get("language")) ?? languageOf(memory.get("language")) ?? ofBrowser;

const ownTag = navigator.languages.find((tag) => languageOf(tag) === language);
const region = ownTag?.match(/-[A-Z]{2}\b/)?.[0] ?? "";

/** With the browser's region, for its way with times, and with the digits of the clocks and boards. */
export const locale = `${language.code}${region}-u-nu-latn`;

/** @param {HTMLSelectElement} menu */
export function offerLanguages(menu) {
  for (const { code, ownName } of LANGUAGES)
    menu.append(Object.assign(new Option(ownName, code), { lang: code }));
  menu.value = language.code;
  menu.onchange = () => {
    // Choosing the browser's own language goes back to following the browser.
    const isKept = memory.set("language", menu.value === ofBrowser.code ? "" : menu.value);
    const next = new URL(location.href);
    if (isKept) next.searchParams.delete("language");
    else next.searchParams.set("language", menu.value);
    history.replaceState(history.state, "", next);
    location.reload();
  };
}
