// Reviews, rivals, the fair-play report and play-offs. Each export is a test.
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { LANGUAGES } from "../pages/languages.js";
import { findFaults } from "./layout.js";
import {
  LAPTOP,
  PHONE,
  PROJECTOR,
  address,
  inOrder,
  inarow,
  inspect,
  organise,
  player,
  press,
  see,
  visit,
} from "./stage.js";

/** @param {Page} page */
const stonesOn = (page) => page.locator("#table .board .stone:not(.ghost)").count();

/** With no scrolling. @type {(page: Page, text: string) => Promise<void>} */
async function seeOnScreen(page, text) {
  const box = await page.getByText(text).filter({ visible: true }).first().boundingBox();
  assert.ok(box && box.y >= 0 && box.y + box.height <= (page.viewportSize()?.height ?? 0), text);
}

/** Plays tic-tac-toe, which `o` loses with the second move. @type {(players: Page[], from?: number, to?: number) => Promise<void>} */
async function playOut(players, from = 0, to = 7) {
  const moves = ["5", "2", "1", "9", "4", "7", "6"];
  for (let ply = from; ply < to; ply++) await press(players[ply % 2], `Play ${moves[ply]}`);
}

export async function reviewAndReport() {
  const settings = { name: "Δίκαιο", variant: "tic-tac-toe", opening: "empty", delay_moves: 2 };
  const { id, page: desk, order } = await organise(settings);
  const link = await desk.locator("#sign-up .address").innerText();
  const pair = [await player("Άρης", link), await player("Βέρα", link)];
  for (const page of pair) await see(page, "whether you leave this page");
  await order({ do: "start", round: 1 });
  const [x, o] = await inOrder(pair[0], pair[1]);
  await playOut([x, o], 0, 2);
  // None of these is leaving, which the report below counts.
  await see(x, "Your turn");
  await x.reload();
  await see(x, "Your turn");
  await x.locator("#language").selectOption("de");
  await see(x, "Dein Zug");
  await x.locator("#language").selectOption("en");
  await playOut([x, o], 2, 4);
  await see(x, "Your turn");
  await x.evaluate(() => dispatchEvent(new Event("blur")));
  await x.waitForTimeout(1100);
  await inspect(x, "recorded-phone");
  const fan = await visit(`${address}/competition?id=${id}`, PHONE);
  await see(fan, "boards 2 moves behind");
  await fan.locator("#boards > a").click();
  await see(fan, "(moves behind: at least 2)");
  await see(fan, "Move 2 of 2");
  assert.equal(await stonesOn(fan), 2);
  const firstGame = fan.url();
  await playOut([x, o], 4);
  const first = await visit(firstGame, PHONE);
  await see(first, "The review opens when all the games of this pairing are over.");
  await playOut([o, x]);

  await seeOnScreen(x, "Move 2 decided the game.");
  await seeOnScreen(x, "Accuracy 100%");
  await inspect(x, "review-summary-phone");
  await press(x, "Open the review");
  await see(x, "This threw the game away");
  for (const text of ["round 1", "wins with", "Accuracy 100%", "decided the", "Close the review"])
    await seeOnScreen(x, text);
  await see(x, /plays 2 · [\d.]+\ss/);
  await x.getByRole("button", { name: "What follows" }).click();
  await x.locator("#table .board.won").waitFor();
  await press(x, "Back to the game's move");
  await press(x, "Move 7: The best move");
  await see(x, "This finishes three in a row.");

  await desk.getByText("Fair-play report").click();
  await see(desk, "Too few moves to tell");
  await see(desk, "Games so far: 2.");
  await desk.locator("#fair-play-table td:last-child button").click();
  await see(desk, "Round 1, game 1, move 5");
  assert.equal(await desk.locator("#evidence li").count(), 1);
  const move = await visit(
    `${address}/${await desk.locator("#evidence a").getAttribute("href")}`,
    PHONE,
  );
  await see(move, "plays 4");
  await press(desk, "Back");

  const [loser, winner] = ["Άρης", "Βέρα"];
  await desk.getByText("Order a play-off", { exact: true }).click();
  await desk.locator("#play-off-first").selectOption(winner);
  await desk.locator("#play-off-second").selectOption(loser);
  await press(desk, "Call the players");
  for (const page of pair) await seeOnScreen(page, "Go to the organiser");
  await inspect(x, "play-off-call-phone");
  await inspect(desk, "play-off-called");

  /** @type {string[]} */
  const faults = [];
  for (const { code, ownName } of LANGUAGES) {
    const allowedLatin = /[a-z]/.test(ownName)
      ? null
      : ["inarow", "CSV", "QR", "game1-", "--listen"];
    /** @type {(page: Page, name: string, part: string) => Promise<void>} */
    const check = async (page, name, part) => {
      await page.locator(part).first().waitFor();
      for (const fault of await page.evaluate(findFaults, { allowedLatin }))
        faults.push(`${code}-${name}: ${fault}`);
      await inspect(page, `${code}-${name}`);
    };
    const hash = new URL(move.url()).hash.replace(/&.*/, "");
    await move.goto(`${address}/?language=${code}${hash}&move=2`);
    await check(move, "review", "#review-comment .main");
    await desk.setViewportSize(PHONE.viewport);
    await desk.goto(`${address}/organiser?id=${id}&language=${code}`);
    await desk.locator("#fair-play > summary").click();
    await check(desk, "fair-play", "button.figure");
    await desk.locator("button.figure").first().click();
    await check(desk, "evidence", "#evidence li");
  }
  assert.deepEqual(faults, []);

  await desk.goto(`${address}/organiser?id=${id}`);
  await press(desk, "Start the play-off");
  await see(desk, "A play-off is under way.");
  for (const [index, page] of [pair[0], pair[1], pair[0], pair[0]].entries()) {
    await see(page, `play-off, game ${index + 1}`);
    if (index === 2) {
      await seeOnScreen(page, "was level after two games");
      await inspect(page, "play-off-level-phone");
    }
    await press(page, "Resign");
    await press(page, "Yes, resign");
  }
  await seeOnScreen(pair[0], `${winner} won the play-off. Your place is now 2.`);
  await seeOnScreen(pair[1], `You won the play-off against ${loser}. Your place is now 1.`);
  await see(pair[1], "Your place: 1 of");
  await pair[1].getByRole("link", { name: "Standings", exact: true }).waitFor();
  await inspect(pair[1], "play-off-won-phone");
  const wall = await visit(`${address}/competition?id=${id}&projector`, PROJECTOR);
  await seeOnScreen(wall, "Play-off, game 4");
  await inspect(wall, "play-off-wall-boards");
  await seeOnScreen(wall, `${winner} won a play-off against ${loser}`);
  await inspect(wall, "play-off-wall-standings");
  await fan.goto(`${address}/competition?id=${id}`);
  await see(fan, `${winner} wins`);
  await see(fan, `${winner} won a play-off against ${loser}`);
  await inspect(fan, "play-off-public");
}

export async function reviewOfPentagole() {
  const { id, page: desk, order } = await organise({ name: "Level Cup", games: 1, rounds: 1 });
  const code = await desk.locator(".code").innerText();
  for (const level of [3, 6])
    inarow("join", address, "--code", code, "--name", `Level ${level}`, "--as", `level:${level}`);
  await see(desk, "of whom 2 connected");
  await order({ do: "start", round: 1 });
  await see(desk, "Download the standings and the games below.");
  for (const [name, device] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
    const page = await visit(`${address}/competition?id=${id}`, device);
    await page.locator("#boards > a").click();
    await page.getByText("Open the review").waitFor();
    await inspect(page, `pentagole-summary-${name}`);
    await press(page, "Open the review");
    await page.locator("#review-comment h2").waitFor();
    await inspect(page, `pentagole-review-${name}`);
    await page.locator("#review-moves button").last().click();
    await page.getByRole("button", { name: "What follows" }).click();
    await page.locator('#review-line [aria-current="true"]').waitFor();
    await inspect(page, `pentagole-line-${name}`);
  }
}

export async function rivalWhileWaiting() {
  const page = await player("Waiting Wu");
  await page.getByText("Play a rival while you wait").click();
  await page.waitForFunction(() => {
    const box = document.querySelector("#rivalry .tiles")?.getBoundingClientRect();
    return box && box.bottom <= innerHeight;
  });
  await page.locator("#rival").selectOption("Cog");
  await see(page, "Looks far ahead");
  await page.locator("#rivalry button.cell").first().click();
  await press(page, "Turn the top left quadrant clockwise");
  await page.locator("#rivalry .stone.o:not(.ghost)").waitFor();
  await see(page, "Your turn: place a marble");
  await inspect(page, "rival-phone");
  await page.locator("#rival-game").selectOption("Connect Four");
  await see(page, "pick a column");
  await press(page, "New game: the rival begins");
  await page.locator("#rivalry .stone.x:not(.ghost)").waitFor();
  for (;;) {
    await see(page, /pick a column|Cog wins\./);
    if (await page.getByText("Cog wins.").count()) break;
    await page.locator("#rivalry button.cell").last().click();
  }
}
