// Building the page. Text only ever enters it as text.
/** @import { Person } from "./types" */

import { t } from "./text.js";

/** For a user's text within a sentence, so that a right-to-left one reorders nothing around it. @param {string} text */
export const isolate = (text) => `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069`;

/** Gives each isolated part of a text an element, since the marks would be copied with it. @type {(child: Node | string) => (Node | string)[]} */
const withBdi = (child) =>
  typeof child === "string"
    ? child
        .split(/\u2068(.*?)\u2069/s)
        .map((part, index) =>
          index % 2 ? Object.assign(document.createElement("bdi"), { textContent: part }) : part,
        )
    : [child];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false | null)[]} children
 */
export function el(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  for (const child of children) if (child) element.append(...withBdi(child));
  return element;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function typed(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/**
 * A click handler that ignores the second half of a double click, which would land on whatever has
 * taken the first one's place.
 * @param {() => unknown} action
 */
export const once = (action) => (/** @type {MouseEvent} */ event) => {
  if (event.detail <= 1) action();
};

/** @type {(label: string, action: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (label, action, className = "") =>
  Object.assign(el("button", className, label), { type: "button", onclick: once(action) });

/** Disables a button that has just appeared, where a finger may be on its way to something else. @param {HTMLButtonElement} button */
export function afterAMoment(button) {
  button.disabled = true;
  setTimeout(() => (button.disabled = false), 600);
  return button;
}

/** @type {(href: string, className: string, ...children: (Node | string)[]) => HTMLAnchorElement} */
export const link = (href, className, ...children) =>
  Object.assign(el("a", className, ...children), { href });

/** @param {string} text */
export const tag = (text) => el("span", "tag", text);

/** A removed player's stand-in is in the page's language. @param {Person} who */
export const nameOf = ({ name, name_notice: standIn }) =>
  standIn ? t(`server-${standIn.code}`, standIn.args) : name;

/** @param {Person} who */
export const person = (who) =>
  el("span", "", el("bdi", "", nameOf(who)), who.program && tag(t("tag-program")));

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/**
 * Draws again only when `state` has changed, so that a poll disturbs no focus or selection.
 * @param {HTMLElement} element
 * @param {unknown} state
 * @param {() => (Node | string | false | null)[]} draw
 */
export function fill(element, state, draw) {
  const key = JSON.stringify(state);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  const children = draw().filter((child) => child !== false && child !== null);
  element.replaceChildren(...children.flatMap(withBdi));
  element.hidden = children.length === 0;
}

/** @type {(id: string, text: string) => void} */
export const say = (id, text) => fill(byId(id), text, () => (text ? [text] : []));

/** A form is not sent again while its action runs. @type {(id: string, action: () => unknown) => void} */
export function onSubmit(id, action) {
  let isBusy = false;
  byId(id).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await action();
    isBusy = false;
  });
}

let toastTimer = 0;

/** Messages lie over the page, except in a game, which has a place for them where they cover nothing. */
export function placeMessages() {
  const host = document.querySelector("#table:not([hidden]) #events") ?? document.body;
  if (byId("offline").parentElement !== host) host.append(byId("offline"), byId("toast"));
  // Only what is inside an open dialog shows above it.
  const toastHost = document.querySelector("dialog[open]") ?? host;
  if (byId("toast").parentElement !== toastHost) toastHost.append(byId("toast"));
}

/** @param {string} message */
export function toast(message) {
  placeMessages();
  say("toast", message);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => say("toast", ""), 6000);
}

export const sayOffline = () => say("offline", t("offline"));
