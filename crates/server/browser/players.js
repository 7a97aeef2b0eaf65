// The player's page, where something comes at an awkward moment. Each export is a test.
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  address,
  challenge,
  crash,
  inOrder,
  inspect,
  organise,
  player,
  press,
  see,
  signIn,
  withBreaks,
} from "./stage.js";

const RULES =
  'name = "Tiny"\nrows = 4\ncolumns = 4\nmechanic = "place"\n[[shape]]\npicture = "xxx"';

/** @returns {Promise<string>} */
const designCode = async () =>
  (await (await fetch(`${address}/api/design`, { method: "POST", body: RULES })).json()).id;

/** @type {(page: Page, part: string) => Promise<{ x: number, y: number, width: number, height: number }>} */
const boxOf = async (page, part) => (await page.locator(part).boundingBox()) ?? assert.fail(part);

/** Whether it is whole on the screen, with nothing over it. @type {(page: Page, part: string) => Promise<void>} */
async function assertInSight(page, part) {
  const isInSight = await page.locator(part).evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const heights = [top + 2, bottom - 2];
    return heights.every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  });
  assert.ok(isInSight, `${part} at ${JSON.stringify(page.viewportSize())}`);
}

export async function pastedDesign() {
  const [ida, jon] = [await player("Ida"), await player("Jon")];
  await ida.route("**/api/design", (route) => sleep(500).then(() => route.continue()));
  await ida.getByText("A game from the Workshop").click();
  await ida.getByLabel("Paste its code").fill(await designCode());
  await ida.getByRole("combobox", { name: "Clock" }).selectOption("3+2");
  await press(ida, "Quick match");
  await see(ida, "Waiting for another player");
  await press(jon, "Quick match");
  await see(jon, "the game is theirs: Tiny, 3 min + 2 s");
  await inspect(jon, "other-rules-phone");
  await inOrder(ida, jon);
  for (const page of [ida, jon])
    assert.match(await page.locator("#title").innerText(), /^Tiny, 3\smin/);
}

export async function boardStandsStill() {
  const sizes = [
    [360, 560],
    [390, 720],
    [720, 340],
    [1280, 760],
  ];
  const [kai, long] = [
    await player("Kai"),
    await player("Maximiliane Wilhelmina von Hohenzollern-Sigmaringen"),
  ];
  await kai.getByRole("combobox", { name: "Clock" }).selectOption("15+10");
  await challenge(kai, long);
  await inOrder(kai, long);
  for (const [width, height] of sizes) {
    await kai.setViewportSize({ width, height });
    const board = await boxOf(kai, "#table .board");
    const check = async () => {
      assert.deepEqual(await boxOf(kai, "#table .board"), board, `${width}x${height}`);
      for (const part of ["#table .board", "#prompt"]) await assertInSight(kai, part);
    };
    await press(long, "Offer a draw");
    await see(kai, "offers a draw");
    await check();
    await inspect(kai, `offer-${width}x${height}`);
    for (const part of ["#actions .main", "#event"]) await assertInSight(kai, part);
    await press(kai, "Decline");
    await press(kai, "Offer a draw");
    await press(long, "Decline");
    await see(kai, "declined the draw");
    await check();
    await press(long, "Resign");
    await press(long, "Yes, resign");
    await see(kai, "resigned");
    await check();
    const [toast, prompt] = [await boxOf(kai, "#toast"), await boxOf(kai, "#prompt")];
    assert.ok(toast.y >= prompt.y + prompt.height, "the toast covers the result");
    await inspect(kai, `result-${width}x${height}`);
    await press(long, "Offer a rematch");
    await press(kai, "Accept a rematch");
    await see(kai, /Your turn|is to move/);
    await check();
  }
}

export async function announcementInAGame() {
  const { page, order } = await organise({ name: "News Cup" });
  const link = await page.locator("#sign-up .address").innerText();
  const [lea, max] = [await player("Lea", link), await player("Max", link)];
  await see(page, "Entrants: 2");
  await order({ do: "start", round: 1 });
  await inOrder(lea, max);
  const board = await boxOf(lea, "#table .board");
  await order({ do: "announce", text: "Lunch is in the hall. ".repeat(9) });
  await see(lea, "Lunch is in the hall");
  assert.deepEqual(await boxOf(lea, "#table .board"), board);
  await inspect(lea, "announcement-phone");
  await order({ do: "end" });
}

export async function shortBreaks() {
  const [nia, oli, pia] = [await player("Nia"), await player("Oli"), await player("Pia")];
  const [cutNia, cutPia] = [await withBreaks(nia), await withBreaks(pia)];
  await press(nia, "Quick match");
  await see(nia, "Waiting for another player");
  // Not even a restart of the server, which forgets who waits, ends it.
  await crash(() => see(oli, "No connection"));
  await oli.locator("#offline").waitFor({ state: "hidden" });
  await nia.locator("#offline").waitFor({ state: "hidden" });
  await cutNia(async () => {
    await press(oli, "Quick match");
    await see(oli, "Waiting for another player");
  });
  await inOrder(nia, oli);

  await pia.locator("#games li", { hasText: "Nia" }).getByRole("button").click();
  await pia.waitForURL(/#watch=\d+$/);
  const first = pia.url();
  await pia.reload();
  await see(pia, "is to move");
  assert.equal(await pia.locator("#me").textContent(), "Pia");
  await cutPia(async () => {
    await press(nia, "Call off the game");
    await press(nia, "Offer a rematch");
    await press(oli, "Accept a rematch");
    await see(oli, /Your turn|is to move/);
  });
  await pia.waitForURL((url) => url.href !== first);
  await see(pia, "is to move");
  await press(pia, "Back");
  await pia.waitForURL(`${address}/`);

  await press(nia, "Call off the game");
  await press(nia, "Leave the board");
  await nia.locator("#players li", { hasText: "Pia" }).getByRole("button").click();
  await see(pia, "Nia challenges you");
  await cutNia(() => cutPia(async () => {}));
  await press(pia, "Accept");
  await see(pia, "You play Nia");
}

export async function rulesForEveryone() {
  const [shared, ray] = [await player("Quinn"), await player("Ray")];
  await shared.getByText("How to play").click();
  await press(shared, "Play c4");
  const stones = shared.locator("#learn .stone:not(.ghost)");
  await stones.waitFor();
  await press(shared, "Start again");
  await stones.waitFor({ state: "detached" });

  await challenge(ray, shared);
  await inOrder(ray, shared);
  await press(ray, "Call off the game");
  await press(ray, "Leave the board");
  await ray.getByRole("combobox", { name: "Game" }).selectOption("Connect Four");
  await ray.locator("#players li", { hasText: "Quinn" }).getByRole("button").click();
  await see(shared, "Called off");
  await press(shared, "Rules");
  await see(shared, "Take turns to drop a stone");
  await inspect(shared, "rules-from-result-phone");
  await press(shared, "Decline");
  await press(shared, "Leave the board");

  await press(shared, "Sign out");
  await signIn(shared, "Susan");
  await see(shared, "Have a code?");
  await ray.getByRole("combobox", { name: "Game" }).selectOption("Pentagole");
  await challenge(ray, shared);
  await see(shared, "How to play Pentagole");
  await see(ray, "Waiting for Susan, who is reading the rules");
}

export async function kindsOfCode() {
  const { page: desk, order } = await organise({ name: "Code Cup" });
  const [tia, uma] = [await player("Tiago"), await player("Umberto")];
  /** @type {(page: Page, text: string) => Promise<void>} */
  const enter = async (page, text) => {
    await page.getByLabel("Game or competition code").fill(text);
    await press(page, "Enter");
  };
  await enter(tia, (await designCode()).toUpperCase());
  await see(tia, "The game is now Tiny");
  await enter(tia, await desk.locator("#sign-up .address").innerText());
  await see(tia, "You are entered");
  const code = await desk.locator("#sign-up .code").innerText();
  await enter(
    uma,
    code.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[Number(digit)]),
  );
  await see(uma, "You are entered");
  await enter(uma, await desk.locator("#spectators .address").innerText());
  await see(uma, "Not started: 2 entered");

  await order({ do: "add", names: ["Victor"] });
  await desk.getByLabel("Type or paste").fill("Victor");
  await press(desk, "Read the list");
  await press(desk, "Add these entrants");
  await see(desk, "Nobody was added");
  await enter(tia, `elsewhere.example/#key=${"0".repeat(32)}`);
  await see(tia, "This personal link is not valid");
}
