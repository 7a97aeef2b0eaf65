// A server on loopback, and a headless browser to visit it.
/** @import { ChildProcess } from "node:child_process" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
export const LAPTOP = { viewport: { width: 1280, height: 760 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const { INAROW = "inarow", CHROMIUM, FIREFOX, SCREENSHOTS } = process.env;
export const home = mkdtempSync(join(tmpdir(), "inarow-"));
/** @type {ChildProcess[]} */
const children = [];
process.on("exit", () => {
  for (const child of children) child.kill();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
});

/** @param {string[]} words */
export function inarow(...words) {
  const child = spawn(INAROW, words, {
    env: { ...process.env, XDG_DATA_HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  children.push(child);
  return child;
}

/** @type {ChildProcess} */
let server;

/** Starts the server, and gives the link that it prints after `label`. @type {(host: string, label: string) => Promise<string>} */
async function serve(host, label) {
  const { stdout } = (server = inarow("serve", "--listen", host));
  for await (const line of createInterface(stdout)) {
    if (line.startsWith(label)) return line.split(": ")[1];
  }
  throw new Error(`the server did not start at ${host}`);
}

export const organiserLink = await serve("127.0.0.1:0", "Organiser's link");
export const address = new URL(organiserLink).origin;

/** Kills the server, and starts it again after `meanwhile`. @param {() => Promise<unknown>} meanwhile */
export async function crash(meanwhile) {
  server.kill("SIGKILL");
  await once(server, "exit");
  await meanwhile();
  await serve(new URL(address).host, "Players' address");
}

const downloadsPath = join(home, "downloads");
mkdirSync(downloadsPath);
// A stock Firefox is driven by WebDriver BiDi. Playwright 1.66 sends a command that its ESR lacks.
const browser = await (FIREFOX
  ? firefox.launch({ executablePath: FIREFOX, downloadsPath, channel: "moz-firefox" })
  : chromium.launch({
      executablePath: CHROMIUM,
      downloadsPath,
      args: ["--disable-gpu", "--disable-quic"],
    }));
/** @type {string[]} */
const faults = [];
/** Their scripts may fail in any way. @type {WeakSet<Page>} */
const tooOld = new WeakSet();

/** The hash of `body {}`, which Playwright adds to take a picture in Firefox. */
const SCREENSHOT_STYLE = "YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=";

/** What the pages have asked, and the next answers: a text, or false for Cancel. The rest get OK. */
export const dialogs = {
  asked: /** @type {string[]} */ ([]),
  answers: /** @type {(string | false)[]} */ ([]),
};

/** A page in a browser profile of its own. @type {(url: string, device: BrowserContextOptions) => Promise<Page>} */
export async function visit(url, device) {
  const page = await (await browser.newContext({ locale: "en-GB", ...device })).newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 90) * 1000);
  page.on("pageerror", (error) => {
    // Firefox reports a failed connection as an error of the page.
    if ([SCREENSHOT_STYLE, " ws://"].some((text) => String(error).includes(text))) return;
    if (!tooOld.has(page)) faults.push(`${page.url()}: ${error}`);
  });
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
  );
  page.on("dialog", (dialog) => {
    dialogs.asked.push(dialog.message().replace(/[\u2068\u2069]/g, ""));
    const answer = dialogs.answers.shift();
    return answer === false ? dialog.dismiss() : dialog.accept(answer);
  });
  await page.goto(url);
  return page;
}

/** @param {Page} page */
export async function reloadAsOldBrowser(page) {
  tooOld.add(page);
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
}

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Checks that the page fits its screen and has taken no name as markup. @type {(page: Page, name: string) => Promise<void>} */
export async function inspect(page, name) {
  if (SCREENSHOTS)
    await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: true });
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${name} scrolls sideways`,
  );
  assert.equal(await page.locator("marquee").count(), 0);
  assert.deepEqual(faults, []);
}

/** @type {(page: Page, name: string) => Promise<void>} */
export async function signIn(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Sign in");
}

/** Firefox tells Playwright nothing of a download, so the folder is watched. @type {(page: Page, label: string, role?: "button" | "link") => Promise<string>} */
export async function downloaded(page, label, role = "button") {
  const before = readdirSync(downloadsPath);
  await page.getByRole(role, { name: label, exact: true }).click();
  for (let tries = 0; tries < 900; tries++) {
    await sleep(100);
    const added = readdirSync(downloadsPath).filter((name) => !before.includes(name));
    if (added.length === 0 || added.some((name) => /[.](part|crdownload)$|^[.]/.test(name)))
      continue;
    const text = readFileSync(join(downloadsPath, added[0]), "utf8");
    if (text) return text;
  }
  throw new Error(`${label} gave no file`);
}

/** The one to move first. @type {(a: Page, b: Page, areNew?: boolean) => Promise<Page[]>} */
export async function inOrder(a, b, areNew = true) {
  if (areNew) for (const page of [a, b]) await press(page, "I am ready");
  await see(a, /Your turn|is to move/);
  return (await a.getByText("Your turn").count()) ? [a, b] : [b, a];
}

/** Posts to the organiser's interface. @type {(path: string, body: object) => Promise<any>} */
export async function post(path, body) {
  const headers = { Authorization: `Bearer ${organiserLink.split("#")[1]}` };
  const response = await fetch(`${address}/api/organiser/${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  assert.ok(response.ok, await response.clone().text());
  return response.json();
}

/** Makes a competition, public unless `settings` say otherwise, and opens its organiser's page. @param {object} settings */
export async function organise(settings) {
  const { id } = await post("competitions", { rest_seconds: 0, public: true, ...settings });
  const page = await visit(organiserLink.replace("#", `?id=${id}#`), LAPTOP);
  await see(page, "Sign-up by code");
  return {
    id,
    page,
    order: (/** @type {object} */ command) => post(`competitions/${id}`, command),
  };
}

/** A phone, signed in at `url`. @type {(name: string, url?: string) => Promise<Page>} */
export async function player(name, url = address) {
  const page = await visit(url, PHONE);
  await signIn(page, name);
  await page.locator("#me").waitFor({ state: "attached" });
  await page.locator("#sign-in").waitFor({ state: "hidden" });
  return page;
}

/**
 * Reloads a page so that its WebSocket can be cut. The function that it gives does so, until
 * `meanwhile` has run.
 * @param {Page} page
 */
export async function withBreaks(page) {
  await page.addInitScript(() => {
    globalThis.WebSocket = class extends WebSocket {
      /** @param {string | URL} url */
      constructor(url) {
        super(document.body.dataset.cut ? `${url}-cut` : url);
        addEventListener("cut", () => this.close());
      }
    };
  });
  await page.reload();
  return async (/** @type {() => Promise<unknown>} */ meanwhile) => {
    await page.evaluate(() => {
      document.body.dataset.cut = "yes";
      dispatchEvent(new Event("cut"));
    });
    await see(page, "No connection");
    await meanwhile();
    await page.evaluate(() => delete document.body.dataset.cut);
    await page.locator("#offline").waitFor({ state: "hidden" });
  };
}

/** `from` challenges `to`, who accepts. @type {(from: Page, to: Page) => Promise<void>} */
export async function challenge(from, to) {
  const name = (await to.locator("#me").textContent()) ?? "";
  await from.locator("#players li", { hasText: name }).getByRole("button").click();
  await press(to, "Accept");
}

/** Ends a test, and fails it if one of its pages had an error. */
export async function closePages() {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults, []);
}

export async function finish() {
  await browser.close();
  process.exit(0);
}
