// Asking the server over HTTP.
/** @import { About } from "./types" */

import { pageAddress, spectatorKey } from "./address.js";
import { el, say, sayOffline } from "./dom.js";
import { sentence } from "./sentences.js";
import { t } from "./text.js";

/** The server's own sentence on why it said no, in the page's language. */
export class Refusal extends Error {
  status = 0;
}

/** The token or secret by which requests reach what is private. */
export const bearer = { token: "" };

/** @type {(path: string, options?: RequestInit) => Promise<Response>} */
export async function request(path, options) {
  const url = new URL(`api/${path}`, location.href);
  if (spectatorKey) url.searchParams.set("spectator", spectatorKey);
  const proof = bearer.token ? { Authorization: `Bearer ${bearer.token}` } : undefined;
  const response = await fetch(url, {
    signal: AbortSignal.timeout(30_000),
    ...options,
    headers: { Accept: "application/json", ...proof, ...options?.headers },
  });
  if (response.status >= 502) throw new Error("the server is away");
  if (response.status === 304) return response;
  if (response.ok) return response;
  const why = await response.json().then(sentence, () => t("no-answer"));
  throw Object.assign(new Refusal(why), { status: response.status });
}

/**
 * Returns a function that fetches JSON, and gives null if it is what it fetched last time.
 * @template Value
 * @returns {(path: string) => Promise<Value | null>}
 */
export function changesOnly(
  get = (/** @type {string} */ path, /** @type {Record<string, string>} */ headers) =>
    request(path, { headers }),
) {
  let last = { path: "", version: "" };
  return async (path) => {
    const response = await get(path, last.path === path ? { "If-None-Match": last.version } : {});
    if (response.status === 304) return null;
    const value = await response.json();
    last = { path, version: response.headers.get("ETag") ?? "" };
    return value;
  };
}

/**
 * Calls `refresh` now and each second, and says so while the server is away.
 * @param {() => Promise<void>} refresh
 */
export async function poll(refresh, milliseconds = 1000) {
  for (;;) {
    try {
      await refresh();
      say("offline", "");
    } catch (error) {
      if (error instanceof Refusal) say("offline", error.message);
      else sayOffline();
    }
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
  }
}

/** No page can work without this, so it is asked for until it comes. @returns {Promise<About>} */
async function fetchAbout() {
  for (;;) {
    try {
      return await (await request("server")).json();
    } catch {
      sayOffline();
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

export const about = await fetchAbout();

/** @param {string} url */
export const isLocal = (url) => /^(localhost|127\..*|\[::1\])$/.test(new URL(url).hostname);

const here = new URL(".", location.href).href;

/** The address for other people, which is not this page's when that is on the server's machine. */
export const playersAddress = isLocal(here) ? `${about.url}/` : here;

/** The address at which other people enter `code`. @param {string} code */
export const codeAddress = (code) => pageAddress(playersAddress, {}, `#code=${code}`);

/** A picture of `url` for a phone's camera. @param {string} url */
export const qrCode = (url) =>
  Object.assign(el("img", "qr"), {
    src: `api/qr.svg?base64=${btoa(url)}`,
    alt: t("qr-code"),
  });
