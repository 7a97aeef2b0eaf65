// The pages' messages, as the server sends them. Each export is a test.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { LANGUAGES } from "../pages/languages.js";
import { address } from "./stage.js";

const CATALOGUE = "../../../assets/text";
/** The coach's reasons, which the server names, and the parts of them. */
const REASONS = /^(wins-by-|loses-to-|stops-|reason-|in-moves$|goal-shape$)/;
/** Those parts get their arguments from the reason. */
const REASON_ARGS = { shape: "ell", length: 5, moves: 3, bound: "most" };

/** @type {(text: string, form: RegExp) => string[]} */
const captures = (text, form) => [...text.matchAll(form)].map((found) => found[1]);

/** @param {string} source */
const keysIn = (source) => captures(source, /^([a-z]\S*) =/gm);

/** @param {string} code */
async function served(code) {
  const source = await (await fetch(`${address}/text/${code}.ftl`)).text();
  const bundle = new FluentBundle(code, { useIsolating: false });
  assert.deepEqual(bundle.addResource(new FluentResource(source)), [], code);
  /** Fails if there is no such message, or it lacks an argument. @type {(key: string, args: Record<string, number | string>) => string} */
  const format = (key, args) =>
    bundle.formatPattern(bundle.getMessage(key)?.value ?? assert.fail(`${code}: ${key}`), args);
  /** @param {string} key */
  const syntaxOf = (key) => JSON.stringify(bundle.getMessage(key)?.value);
  /** @param {string} key */
  const blanksOf = (key) => [...new Set(captures(syntaxOf(key), /"var","name":"(\w+)"/g))].sort();
  return { keys: keysIn(source).sort(), format, syntaxOf, blanksOf };
}

export async function translations() {
  const english = await served("en");
  const early = readFileSync("../pages/start.js", "utf8");
  for (const part of ["pages", "online"])
    assert.deepEqual(
      readdirSync(`${CATALOGUE}/${part}`).sort(),
      LANGUAGES.map(({ code }) => `${code}.ftl`).sort(),
    );
  for (const { code } of LANGUAGES) {
    const { keys, format, syntaxOf, blanksOf } = await served(code);
    assert.deepEqual(keys, english.keys, code);
    assert.ok(early.includes(` ${code}: {`), `start.js lacks ${code}`);
    /** @type {string[]} */
    const forms = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
    for (const key of keys) {
      const where = `${code}: ${key}`;
      assert.deepEqual(blanksOf(key), english.blanksOf(key), where);
      for (const variant of captures(syntaxOf(key), /"key":\{"type":"str","value":"(\w+)"/g))
        assert.ok(
          forms.includes(variant) || REASONS.test(key),
          `${where} has no plural ${variant}`,
        );
      const args = Object.fromEntries(blanksOf(key).map((name) => [name, 7]));
      if (REASONS.test(key)) Object.assign(args, REASON_ARGS);
      const [text, original] = [format(key, args), english.format(key, args)];
      assert.match(text, /^[^{}\n]+$/, where);
      if (code !== "en" && /[a-z]{3} [a-z]{3}/.test(original))
        assert.notEqual(text, original, where);
    }
  }
  const russian = await served("ru");
  assert.deepEqual(
    [1, 3, 11, 21].map((entrants) => russian.format("stage-sign_up", { entrants }).split(": ")[1]),
    ["1 участник", "3 участника", "11 участников", "21 участник"],
  );
}

export async function usedMessages() {
  const { keys } = await served("en");
  const pages = readdirSync("../pages")
    .filter((name) => /\.(js|html)$/.test(name))
    .map((name) => readFileSync(`../pages/${name}`, "utf8"))
    .join("\n");
  const named = captures(
    pages,
    /(?:\b(?:t|joined)\(\s*|data-(?:text|placeholder|aria-label)=)"([^"]+)"/g,
  );
  assert.deepEqual(
    named.filter((key) => !keys.includes(key)),
    [],
    "missing",
  );
  const families = captures(pages, /`([a-z]+-)\$\{/g);
  const isUsed = (/** @type {string} */ key) =>
    named.includes(key) || REASONS.test(key) || families.some((family) => key.startsWith(family));
  assert.deepEqual(
    keys.filter((key) => !isUsed(key)),
    [],
    "unused",
  );
}

export async function fluentIsUnmodified() {
  assert.equal(
    await (await fetch(`${address}/vendor/fluent-bundle.js`)).text(),
    readFileSync("node_modules/@fluent/bundle/index.js", "utf8"),
  );
}
