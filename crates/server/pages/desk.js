// The organiser's requests, which carry their secret.

import { Refusal, request } from "./api.js";
import { link, toast } from "./dom.js";
import { memory } from "./memory.js";
import { t } from "./text.js";

const given = location.hash.slice(1).replace(/\W/g, "");
const secret = given || memory.get("organiser") || "";
addEventListener("hashchange", () => location.reload());

/** Once the secret is known to work it leaves the address bar, which a projector may be showing. */
export function rememberSecret() {
  if (given && memory.set("organiser", given))
    history.replaceState(null, "", location.pathname + location.search);
}

/** A GET, or with a body a POST. @type {(path: string, body?: BodyInit, headers?: Record<string, string>) => Promise<Response>} */
export const ask = (path, body, headers) =>
  request(path, {
    method: body === undefined ? "GET" : "POST",
    body,
    headers: { ...headers, Authorization: `Bearer ${secret}` },
  });

let queue = Promise.resolve();

/**
 * Runs actions one after the other, and shows why one failed.
 * @param {() => Promise<unknown>} action
 */
export const attempt = (action) =>
  (queue = queue.then(action).then(
    () => {},
    (error) => toast(error instanceof Refusal ? error.message : t("desk-no-answer")),
  ));

/** @type {(path: string, fileName: string, body?: BodyInit) => Promise<void>} */
export const download = (path, fileName, body) =>
  attempt(async () => {
    const url = URL.createObjectURL(await (await ask(path, body)).blob());
    Object.assign(link(url, ""), { download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  });

/** A page that is not on https has no clipboard, and offers the text instead. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("copied"));
  } catch {
    prompt(t("copy-this"), text);
  }
}
