// Adding a list of entrants: it is read, shown as a table to check and correct, and only then added.
/** @import { List, ListChoices, ListRow } from "./types" */
/** @import { Order } from "./entrants.js" */

import { ask, attempt } from "./desk.js";
import { byId, el, fill, isolate, onSubmit, once, say, typed } from "./dom.js";
import { sentence } from "./sentences.js";
import { t } from "./text.js";

const SEPARATORS = ["none", "comma", "semicolon", "tab", "between_names"];
const HEADING_ROWS_OFFERED = 30;
const SMALL_SCREEN = matchMedia("(max-width: 30rem), (max-height: 35rem)");
const [pasted, file] = [typed("list", HTMLTextAreaElement), typed("file", HTMLInputElement)];
const dialog = typed("checking", HTMLDialogElement);
/** The table's rows. @type {{ tick: HTMLInputElement, name: HTMLInputElement, cells: string[] }[]} */
let entries = [];
/** What the organiser has changed by hand, by line. @type {Map<number, { name?: string, tick?: boolean }>} */
const corrections = new Map();
/** The sheet and layout whose lines those are. */
let corrected = "";
/** Counted from 1, or 0 for none. */
let clubColumn = 0;

const chosenEntries = () => entries.filter(({ tick, name }) => tick.checked && name.value.trim());

/** @param {string[]} notes */
const showOutcome = (notes) =>
  fill(byId("notes"), notes, () => notes.map((note) => el("p", "notice small", note)));

function count() {
  const chosen = chosenEntries().length;
  say("chosen", t("list-count", { chosen, others: entries.length - chosen }));
  typed("add", HTMLButtonElement).disabled = chosen === 0;
}

/** @type {(label: string, options: [string | number, string][], value: string | number, choose: (value: string) => void) => HTMLElement} */
function menu(label, options, value, choose) {
  const select = el(
    "select",
    "slim",
    ...options.map(([value, text]) => new Option(text, String(value))),
  );
  select.value = String(value);
  select.ariaLabel = label;
  select.onchange = () => choose(select.value);
  return el("label", "", label, select);
}

/** @type {(list: List, width: number, reread: (choices: ListChoices) => void) => (HTMLElement | false)[]} */
function menus({ rows, sheets, sheet, separator, heading, columns }, width, reread) {
  const sample = rows.find(({ line }) => line === heading) ?? rows.find((row) => !row.left_out);
  /** @type {[number, string][]} */
  const byColumn = Array.from({ length: width }, (_, index) => [
    index + 1,
    `${index + 1}: ${isolate(sample?.cells[index] ?? "")}`,
  ]);
  /** @type {[number, string][]} */
  const byLine = rows
    .slice(0, HEADING_ROWS_OFFERED)
    .map(({ line, cells }) => [line, `${line}: ${isolate(cells.join(", ").slice(0, 40))}`]);
  const source = { sheet, separator };
  return [
    sheets.length > 1 &&
      menu(
        t("sheet"),
        sheets.map((name, index) => [index + 1, isolate(name)]),
        sheet,
        (value) => reread({ sheet: Number(value) }),
      ),
    separator !== null &&
      menu(
        t("layout"),
        SEPARATORS.map((id) => [id, t(`separator-${id}`)]),
        separator,
        (separator) => reread({ separator }),
      ),
    menu(t("headings-row"), [[0, t("no-headings")], ...byLine], heading, (value) =>
      reread({ ...source, heading: Number(value) }),
    ),
    width > 1 &&
      menu(t("name-column"), byColumn, columns[0], (value) =>
        reread({
          ...source,
          heading,
          columns: [Number(value), columns[1] === Number(value) ? 0 : columns[1]],
        }),
      ),
    width > 1 &&
      menu(t("second-column"), [[0, t("none")], ...byColumn], columns[1], (value) =>
        reread({ ...source, heading, columns: [columns[0], Number(value)] }),
      ),
    width > 1 &&
      menu(t("club-column"), [[0, t("none")], ...byColumn], clubColumn, (value) => {
        clubColumn = Number(value);
      }),
  ];
}

/** @type {(row: ListRow, columns: number[]) => HTMLElement} */
function tableRow(row, columns) {
  const correction = corrections.get(row.line) ?? {};
  corrections.set(row.line, correction);
  const tick = Object.assign(el("input"), {
    type: "checkbox",
    checked: correction.tick ?? !row.left_out,
    ariaLabel: t("add-row", { row: row.line }),
  });
  const name = Object.assign(el("input", "slim"), {
    value: correction.name ?? row.name,
    dir: "auto",
    ariaLabel: t("name-in-row", { row: row.line }),
  });
  tick.oninput = () => (correction.tick = tick.checked);
  name.oninput = () => {
    tick.checked = name.value.trim() !== "";
    Object.assign(correction, { name: name.value, tick: tick.checked });
  };
  entries.push({ tick, name, cells: row.cells });
  return el(
    "tr",
    "",
    el("td", "", el("label", "check", tick, el("span", "faint small", String(row.line)))),
    el("td", "", name, row.left_out && el("p", "faint small", sentence(row.left_out))),
    ...row.cells.map((cell, index) =>
      el("td", columns.includes(index + 1) ? "taken" : "", el("bdi", "", cell)),
    ),
  );
}

/** @type {(source: BodyInit, choices?: ListChoices) => Promise<void>} */
async function read(source, choices = {}) {
  /** @type {List} */
  const list = await (
    await ask("organiser/list", source, { "inarow-choices": JSON.stringify(choices) })
  ).json();
  const width = Math.max(0, ...list.rows.map(({ cells }) => cells.length));
  const head = [
    t("add"),
    t("name"),
    ...Array.from({ length: width }, (_, index) => t("column", { column: index + 1 })),
  ];
  const reread = (/** @type {ListChoices} */ next) => attempt(() => read(source, next));
  const lines = `${list.sheet} ${list.separator === "between_names"}`;
  if (!dialog.open || lines !== corrected) {
    corrections.clear();
    clubColumn = 0;
  }
  if (clubColumn > width) clubColumn = 0;
  [entries, corrected] = [[], lines];
  byId("choices").replaceChildren(...menus(list, width, reread).filter((one) => one !== false));
  fill(byId("list-notes"), list.notes, () =>
    list.notes.map((note) => el("p", "notice warning small", sentence(note))),
  );
  byId("rows").replaceChildren(
    el("thead", "", el("tr", "", ...head.map((text) => el("th", "", text)))),
    el("tbody", "", ...list.rows.map((row) => tableRow(row, list.columns))),
  );
  count();
  if (dialog.open) return;
  // On a small screen the menus would leave no room for the names.
  typed("reading", HTMLDetailsElement).open = !SMALL_SCREEN.matches;
  dialog.showModal();
}

/** So that nothing meant for one competition is added to another. */
export function forgetList() {
  dialog.close();
  [pasted.value, entries] = ["", []];
  showOutcome([]);
}

/** @param {Order} order */
export function takeLists(order) {
  onSubmit("listing", () => attempt(() => read(pasted.value)));
  file.onchange = () =>
    attempt(async () => {
      const bytes = await file.files?.[0]?.arrayBuffer();
      file.value = "";
      if (bytes) await read(bytes);
    });
  byId("rows").oninput = count;
  byId("cancel-list").onclick = () => dialog.close();
  byId("add").onclick = once(() =>
    attempt(async () => {
      const notes = await order({
        do: "add",
        names: chosenEntries().map(({ name }) => name.value),
        clubs: chosenEntries().map(({ cells }) => cells[clubColumn - 1] ?? ""),
      });
      if (!notes) return;
      forgetList();
      showOutcome(notes);
    }),
  );
}
