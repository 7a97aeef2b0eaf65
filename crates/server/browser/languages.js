// The pages in every language. Each export is a test.
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { LANGUAGES } from "../pages/languages.js";
import { findFaults } from "./layout.js";
import { busyCompetition, busyLobby } from "./scenes.js";
import {
  LAPTOP,
  PHONE,
  PROJECTOR,
  address,
  inspect,
  organise,
  organiserLink,
  press,
  see,
  visit,
} from "./stage.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 720 } };
/** What stays in Latin letters in any language. */
const UNTRANSLATED = ["inarow", "CSV", "QR", "game1-", "--listen", "--new-organiser-link"];

export async function choosingALanguage() {
  const page = await visit(address, { ...PHONE, locale: "de-AT" });
  await see(page, "Online spielen");
  await page.getByLabel("Sprache").selectOption("فارسی");
  await see(page, "بازی برخط");
  await page.goto(`${address}/competition?id=9999`);
  await see(page, "چنین جامی نیست.");
  await page.goto(`${address}/?language=fr`);
  await page.getByLabel("Votre nom").fill("\u200b");
  await press(page, "Se connecter");
  await see(page, /Ce nom ne convient pas\s: un nom ne peut pas être vide/);
  await page.getByLabel("Langue").selectOption("Deutsch");
  await see(page, "Online spielen");

  const other = await visit("about:blank", { ...PHONE, locale: "ja-JP" });
  await other.route("**/text/en.ftl", (route) => route.abort(), { times: 1 });
  await other.goto(address, { waitUntil: "commit" });
  await see(other, "Play online");
}

export async function languageInTheAddress() {
  const { id, order } = await organise({ name: "Sprach Cup", games: 1, opening: "empty" });
  const desk = await visit(organiserLink.replace("#", `?id=${id}&language=de#`), LAPTOP);
  const link = await desk.locator("#sign-up .address").innerText();
  const page = await visit(link, PHONE);
  await page.getByLabel("Dein Name").fill("Uwe");
  await press(page, "Anmelden");
  await see(page, "Du bist dabei");
  for (const one of [desk, page]) await one.reload();
  await see(desk, "Runde 1 starten");
  await see(page, "Du bist dabei");
  assert.ok((await page.locator("#variant option").allTextContents()).includes("Exaktes Gomoku"));
  await order({ do: "add", names: ["Vera"] });
  const standings = await page.locator("#entry a").getAttribute("href");
  await order({ do: "start", round: 1 });
  const fan = await visit(`${address}/${standings}`, PHONE);
  await fan.locator("#boards > a").click();
  await see(fan, "Sprach Cup, Runde 1");
  await see(fan, "Tabelle und Bretter");
}

/** Each score must be drawn beside its own player, whatever spaces the names hold. */
export async function correctionInPersian() {
  const { id, order } = await organise({ name: "Persian Cup", format: "knockout", games: 1 });
  const [first, second] = ["سارا احمدی نژاد", "Bo van Wu"];
  await order({ do: "add", names: [first, second] });
  await order({ do: "start", round: 1 });
  const page = await visit(`${address}/competition?id=${id}&language=fa`, LAPTOP);
  await page.locator("#boards > a").click();
  await page.locator("#table").waitFor();
  for (const score of ["1-0", "0-1"])
    await order({ do: "result", round: 1, board: 1, game: 1, score });
  await see(page, /0\s–\W+1/);
  assert.deepEqual(await page.locator("#prompt bdi").allTextContents(), [first, second]);
  const rightToLeft = await page.locator("#prompt").evaluate((prompt) => {
    const parts = [...prompt.querySelectorAll("bdi")].map((name) => ({
      text: name.textContent,
      x: name.getBoundingClientRect().x,
    }));
    for (const node of prompt.childNodes)
      for (const digit of node instanceof Text ? node.data.matchAll(/\d/g) : []) {
        const range = new Range();
        range.setStart(node, digit.index);
        range.setEnd(node, digit.index + 1);
        parts.push({ text: digit[0], x: range.getBoundingClientRect().x });
      }
    return parts.sort((a, b) => b.x - a.x).map(({ text }) => text);
  });
  assert.deepEqual(rightToLeft, [first, "0", "1", second]);
  await order({ do: "remove", names: [second] });
  await page.locator(".seat", { hasText: "بازیکن حذف‌شده 1" }).waitFor();
}

export async function layouts() {
  const { id, desk, link, newcomer, playing, corrected } = await busyCompetition();
  const { idle, waiting, challenge } = await busyLobby(link);
  const guest = await visit("about:blank", SMALL_PHONE);
  for (const page of [desk, newcomer, playing, idle, waiting])
    await page.setViewportSize(SMALL_PHONE.viewport);

  /** @type {string[]} */
  const faults = [];
  for (const { code, ownName, direction } of LANGUAGES) {
    const allowedLatin = /[a-z]/.test(ownName) ? null : UNTRANSLATED;
    /** @type {(page: Page, path: string, hash?: string) => Promise<unknown>} */
    const open = (page, path, hash = "") =>
      page.goto(`${address}/${path}${path.includes("?") ? "&" : "?"}language=${code}${hash}`);
    /** @type {(page: Page, name: string, ...parts: string[]) => Promise<void>} */
    const check = async (page, name, ...parts) => {
      for (const part of parts)
        await page.locator(part).filter({ visible: true }).first().waitFor();
      const root = await page.evaluate(() => {
        // So that what fits does not depend on the machine's own font.
        document.documentElement.style.fontFamily = "Noto Sans, sans-serif";
        for (const fold of document.querySelectorAll("details:not(#learn)"))
          fold.setAttribute("open", "");
        return [document.documentElement.lang, document.documentElement.dir];
      });
      assert.deepEqual(root, [code, direction]);
      for (const fault of await page.evaluate(findFaults, { allowedLatin }))
        faults.push(`${code}-${name}: ${fault}`);
      await inspect(page, `${code}-${name}`).catch((error) => faults.push(error.message));
    };

    const asGuest = async () => {
      await open(guest, "", new URL(link).hash);
      await check(guest, "sign-in", "#sign-in", "#rules:not(:empty)", "#learn .cell");
      await open(guest, `competition?id=${id}`);
      await check(guest, "public", "#boards .cell");
      await open(guest, "", `#watch=${corrected}`);
      await check(guest, "watch", "#prompt bdi", "#onward a");
      await guest.setViewportSize(PROJECTOR.viewport);
      await open(guest, `competition?id=${id}&projector`);
      await check(guest, "projector", "#name:not(:empty)");
      await guest.setViewportSize(SMALL_PHONE.viewport);
      await open(guest, "organiser", "#0000");
      await check(guest, "locked", "#locked");
    };
    const asPlayers = async () => {
      await open(newcomer, "");
      await check(newcomer, "ready", "#ready", "#learn .cell");
      await open(playing, "");
      await check(playing, "game", "#table button.cell", "#event");
      await open(idle, "");
      await idle.locator("#past li").waitFor();
      await challenge();
      await check(idle, "lobby", "#challenges", ".code", "#games li", "#running li");
      await open(waiting, "");
      await check(waiting, "waiting", "#entry");
    };
    const asOrganiser = async () => {
      await open(desk, `organiser?id=${id}`);
      await check(desk, "organiser", "#running", "#no-opening", "#waiting li");
      await desk.locator("#list").fill("Λίνα,1\nΜάνος,2\n,3");
      await desk.locator("#listing button").click();
      await check(desk, "list", "#rows td");
      await desk.locator("#cancel-list").click();
      await desk.locator("#chooser").selectOption("0");
      await check(desk, "new", "#creating");
    };
    await Promise.all([asGuest(), asPlayers(), asOrganiser()]);
  }
  assert.ok(faults.length === 0, faults.join("\n"));
}
