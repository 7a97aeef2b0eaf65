// The form for a competition's settings. Its fields are named as the server names them.
/** @import { Settings } from "./types" */

import { byId, toast, typed } from "./dom.js";
import { t } from "./text.js";
import { designFields, select, variantOptions } from "./variants.js";

const FIXED_ONCE_BEGUN = ["variant", "format", "opening", "games"];
const fields = [...typed("settings", HTMLFormElement).elements].filter(
  (field) => field instanceof HTMLInputElement || field instanceof HTMLSelectElement,
);
const format = typed("format", HTMLSelectElement);
const variants = typed("variant", HTMLSelectElement);

variants.append(...variantOptions());
export const designs = designFields(variants);
variants.closest(".fields")?.after(designs.element);
format.onchange = showWhatApplies;

// Some browsers only refuse to send the form, and do not say why.
byId("settings").addEventListener(
  "invalid",
  () => {
    const label = byId("settings").querySelector("input:invalid")?.closest("label");
    toast(t("field-invalid", { field: label?.textContent ?? "" }));
  },
  true,
);

function showWhatApplies() {
  byId("third_place").hidden = format.value !== "knockout";
  byId("rounds").hidden = format.value !== "swiss";
  // A fault in a hidden field would stop the form, with nothing to correct.
  for (const field of fields)
    if (field.closest("label")?.hidden && !field.validity.valid) field.value = "";
}

/** @param {Settings} settings */
export function writeSettings(settings) {
  const [minutes, seconds] = settings.clock.split("+");
  /** @type {Record<string, unknown>} */
  const values = { ...settings, minutes, seconds };
  select(variants, settings.variant);
  for (const field of fields) {
    if (field instanceof HTMLInputElement && field.type === "checkbox")
      field.checked = values[field.name] === true;
    else field.value = String(values[field.name] ?? "");
  }
  showWhatApplies();
}

/** @param {boolean} hasBegun */
export function lockSettings(hasBegun) {
  designs.element.hidden = hasBegun;
  for (const field of fields) field.disabled = hasBegun && FIXED_ONCE_BEGUN.includes(field.name);
}

export function readSettings() {
  const entries = fields.map((field) => {
    if (field instanceof HTMLInputElement && field.type === "checkbox")
      return [field.name, field.checked];
    if (field.type === "number" || field.name === "games")
      return [field.name, field.value ? Number(field.value) : null];
    return [field.name, field.value];
  });
  const { minutes, seconds, ...settings } = Object.fromEntries(entries);
  return { ...settings, clock: `${minutes}+${seconds}` };
}
