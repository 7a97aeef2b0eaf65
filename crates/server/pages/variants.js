// What is known of each game. The server lists its own, and describes a design when asked.
/** @import { Variant } from "./types" */

import { Refusal, about, request } from "./api.js";
import { el, toast } from "./dom.js";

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
  known.get(id) ?? { id, name: "A player's own game", goal: "a shape", avoids: false, shapes: [] };

/** @param {string} id */
export const variantName = (id) => variantOf(id).name;

export const variantOptions = () => about.variants.map(({ id, name }) => new Option(name, id));

/** Selects a game, and first adds it if it is a design. @type {(list: HTMLSelectElement, id: string) => void} */
export function select(list, id) {
  if (![...list.options].some((option) => option.value === id))
    list.append(new Option(variantName(id), id));
  list.value = id;
}

/** The fields with which a design is added to `list`. @param {HTMLSelectElement} list */
export function designFields(list) {
  const code = Object.assign(el("input"), { placeholder: "game1-…", autocomplete: "off" });
  const file = Object.assign(el("input"), { type: "file", accept: ".toml" });
  /** @param {string | Blob | undefined} source */
  const add = async (source) => {
    if (!source || list.disabled) return;
    try {
      select(list, (await describe(source)).id);
      toast(`The game is now ${variantName(list.value)}.`);
      code.value = "";
    } catch (error) {
      toast(error instanceof Refusal ? error.message : "The server did not answer.");
    }
    file.value = "";
  };
  code.onchange = () => add(code.value);
  // Enter must not send the form round it before the game is added.
  code.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    code.blur();
  };
  file.onchange = () => add(file.files?.[0]);
  return el(
    "details",
    "",
    el("summary", "small", "A game from the Workshop"),
    el("div", "fields", el("label", "", "Paste its code", code), el("label", "", "Or open its rules file", file)),
  );
}
