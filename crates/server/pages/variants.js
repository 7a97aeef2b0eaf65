// What is known of each game. The server lists its own, and describes a design when asked.
/** @import { Notice, Rules, Variant } from "./types" */

import { Refusal, about, request } from "./api.js";
import { el, isolate, toast } from "./dom.js";
import { sentence } from "./sentences.js";
import { clockTime, hasMessage, t, withCommas } from "./text.js";

const known = new Map(about.variants.map((variant) => [variant.id, variant]));

/** @param {string | Blob} body A design's code, or its rules file. */
async function describe(body) {
  /** @type {Variant} */
  const variant = await (await request("design", { method: "POST", body })).json();
  known.set(variant.id, variant);
  return variant;
}

/**
 * Fetches the descriptions that are missing. One that fails is asked for again next time.
 * @param {(string | undefined)[]} ids
 */
export async function learn(ids) {
  const missing = [...new Set(ids)].filter((id) => id !== undefined).filter((id) => !known.has(id));
  await Promise.allSettled(missing.map(describe));
}

/** @type {(id: string) => Variant} */
export const variantOf = (id) =>
  known.get(id) ?? {
    id,
    name: t("unknown-design"),
    goal_notice: { code: "goal_shape", text: "" },
    avoids: false,
    shapes: [],
    rivals: [],
    name_notice: null,
    moves_per_turn: 1,
    has_neutral: false,
    retired: false,
  };

/** @param {string} id */
export function variantName(id) {
  const { name, name_notice: marked } = variantOf(id);
  if (hasMessage(`game-${id}`)) return t(`game-${id}`);
  return marked ? sentence(marked) : isolate(name);
}

/** What a player makes or avoids, as part of a sentence. @param {string} id */
export const goalOf = (id) => sentence(variantOf(id).goal_notice);

/** @type {(game: { title: string, title_notice?: Notice }, variant: string) => string} */
export function titleOf({ title, title_notice }, variant) {
  if (title_notice) return sentence(title_notice);
  return hasMessage(`game-${variant}`) ? variantName(variant) : isolate(title);
}

/** A game with its clock and its start. @param {{ rules: Rules, opening: boolean }} game */
export const described = ({ rules, opening }) =>
  withCommas([
    variantName(rules.variant),
    rules.clock ? clockTime(rules.clock) : t("with-no-clock"),
    rules.swap && t("with-swap"),
    opening && t("with-opening"),
  ]);

export const variantOptions = () =>
  about.variants.filter(({ retired }) => !retired).map(({ id }) => new Option(variantName(id), id));

/** Selects a game, and first adds it if it is a design or a retired preset. @type {(list: HTMLSelectElement, id: string) => void} */
export function select(list, id) {
  if (![...list.options].some((option) => option.value === id))
    list.append(new Option(variantName(id), id));
  list.value = id;
}

/**
 * The fields with which a design is added to `list`. `add` does so, and says whether it could.
 * Await `isReady` before reading `list`: a design that was only just pasted is not in it yet.
 * @param {HTMLSelectElement} list
 */
export function designFields(list) {
  const code = Object.assign(el("input"), {
    placeholder: "game1-…",
    dir: "ltr",
    autocomplete: "off",
  });
  const file = Object.assign(el("input"), { type: "file", accept: ".toml" });
  /** @type {Promise<boolean> | null} */
  let adding = null;
  /** @param {string | Blob} source */
  const read = async (source) => {
    try {
      select(list, (await describe(source)).id);
      toast(t("design-chosen", { game: variantName(list.value) }));
      code.value = "";
      return true;
    } catch (error) {
      toast(error instanceof Refusal ? error.message : t("no-answer"));
      return false;
    } finally {
      [adding, file.value] = [null, ""];
    }
  };
  /** @param {string | Blob | undefined} source */
  const add = async (source) => !source || list.disabled || (adding ??= read(source));
  const isReady = () => adding ?? add(code.value.trim());
  code.onchange = isReady;
  // Enter must not send the form round it before the game is added.
  code.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    code.blur();
  };
  file.onchange = () => add(file.files?.[0]);
  const element = el(
    "details",
    "",
    el("summary", "small", t("design")),
    el(
      "div",
      "fields",
      el("label", "", t("design-code"), code),
      el("label", "button file", t("design-file"), file),
    ),
  );
  return { element, add, isReady };
}
