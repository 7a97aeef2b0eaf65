// The pages' messages, as the server sends them. Each export is a test.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PLACEHOLDER, format, parse } from "../pages/fluent.js";
import { LANGUAGES } from "../pages/languages.js";
import { address } from "./stage.js";

/** The server's files whose sentences no page shows as they are. */
const NOT_SHOWN = /(tests|simulation|game_view|pages|permit|practice|qr|socket)\.rs$|^export/;

/** @type {(code: string) => Promise<Map<string, string>>} */
const served = async (code) => parse(await (await fetch(`${address}/text/${code}.ftl`)).text());

/** @type {(folder: string, wanted: (name: string) => boolean) => string[]} */
const filesIn = (folder, wanted) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter(wanted)
    .map((name) => readFileSync(join(folder, name), "utf8"));

/** @type {(text: string, form: RegExp) => string[]} */
const captures = (text, form) => [...text.matchAll(form)].map((found) => found[1]);

/** @param {string} pattern */
const blanksOf = (pattern) => [...new Set(captures(pattern, /\{ \$(\w+)/g))].sort();

export async function translations() {
  const english = await served("en");
  const early = readFileSync("../pages/start.js", "utf8");
  assert.deepEqual(
    readdirSync("../pages/text").sort(),
    LANGUAGES.map(({ code }) => `${code}.ftl`).sort(),
  );
  for (const { code } of LANGUAGES) {
    const messages = await served(code);
    assert.deepEqual([...messages.keys()].sort(), [...english.keys()].sort(), code);
    assert.ok(early.includes(` ${code}: {`), `start.js lacks ${code}`);
    const own = captures(readFileSync(`../pages/text/${code}.ftl`, "utf8"), /^([^#\s]\S*)/gm);
    assert.deepEqual(
      own,
      [...new Set(own)].filter((key) => messages.has(key)),
      code,
    );
    const plurals = new Intl.PluralRules(code);
    const forms = plurals.resolvedOptions().pluralCategories;
    for (const [key, pattern] of messages) {
      const [where, original] = [`${code}: ${key}`, english.get(key) ?? ""];
      assert.deepEqual(blanksOf(pattern), blanksOf(original), where);
      for (const variant of captures(pattern, /^ +\*?\[([a-z]+)\]/gm))
        assert.ok(
          forms.some((form) => form === variant),
          `${where} has no plural ${variant}`,
        );
      const args = Object.fromEntries(blanksOf(pattern).map((name) => [name, 7]));
      assert.match(format(pattern, args, plurals), /^[^{}\n]+$/, where);
      const isSentence = /[a-z]{3} [a-z]{3}/.test(original.replace(PLACEHOLDER, ""));
      if (code !== "en" && isSentence) assert.notEqual(pattern, original, where);
    }
  }
  const russian = (await served("ru")).get("stage-sign_up") ?? "";
  assert.deepEqual(
    [1, 3, 11, 21].map(
      (entrants) => format(russian, { entrants }, new Intl.PluralRules("ru")).split(": ")[1],
    ),
    ["1 участник", "3 участника", "11 участников", "21 участник"],
  );
}

export async function usedMessages() {
  const english = await served("en");
  const pages = filesIn("../pages", (name) => /\.(js|html)$/.test(name)).join("\n");
  const named = captures(
    pages,
    /(?:\b(?:t|joined)\(\s*|data-(?:text|placeholder|aria-label)=)"([^"]+)"/g,
  );
  assert.deepEqual(
    named.filter((key) => !english.has(key)),
    [],
    "missing",
  );
  const families = [...captures(pages, /`([a-z]+-)\$\{/g), "said-"];
  const isUsed = (/** @type {string} */ key) =>
    named.includes(key) || families.some((family) => key.startsWith(family));
  assert.deepEqual(
    [...english.keys()].filter((key) => !isUsed(key)),
    [],
    "unused",
  );
}

/** The pages know some sentences by their English alone, so it must be the server's own. */
export async function serverSentences() {
  const english = await served("en");
  const unnamed = (/** @type {string} */ text) => text.replace(/\{[^}]*\}/g, "{}");
  const sources = [
    ...filesIn("../src", (name) => name.endsWith(".rs") && !NOT_SHOWN.test(name)),
    readFileSync("../../online/src/name.rs", "utf8"),
  ];
  const literals = sources.flatMap((source) => {
    const code = source
      .split(/#\[cfg\(test\)\]\nmod tests \{/)[0]
      .replace(/^\s*\/\/.*|'\\?"'/gm, "");
    return captures(code, /"((?:[^"\\]|\\[^])*)"/g).map((text) =>
      unnamed(text.replace(/\\\n */g, "")),
    );
  });
  const known = (/** @type {RegExp} */ keys) =>
    [...english].filter(([key]) => keys.test(key)).map(([, text]) => unnamed(text));
  assert.deepEqual(
    known(/^said-/).filter((text) => !literals.includes(text)),
    [],
    "not the server's",
  );
  const translated = known(/^(said|server)-/);
  const sentences = literals.filter((text) => /^[A-Z{].*[a-z].*\.$/.test(text));
  assert.deepEqual(
    sentences.filter((text) => !translated.includes(text)),
    [],
    "not translated",
  );
}
