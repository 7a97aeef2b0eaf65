// The boards: their materials, and playing on large ones. Each export is a test.
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import {
  LAPTOP,
  PHONE,
  address,
  challenge,
  inOrder,
  inspect,
  player,
  press,
  see,
  visit,
} from "./stage.js";

/** Plays on the practice board: a cell's number, or a turn's name. @type {(page: Page, game: string, steps: (number | string)[]) => Promise<void>} */
async function practise(page, game, steps) {
  await page.locator("#learnt").selectOption(game);
  await page.locator("#learn .stone:not(.ghost)").first().waitFor({ state: "detached" });
  for (const step of steps) {
    if (typeof step === "number") await page.locator(`#learn button[data-cell="${step}"]`).click();
    else await page.getByRole("button", { name: new RegExp(step) }).click();
  }
}

/** @type {(page: Page, selector: string, property: string, pseudo?: string) => Promise<string[]>} */
const styles = (page, selector, property, pseudo) =>
  page
    .locator(`#learn ${selector}`)
    .evaluateAll(
      (all, [property = "", pseudo]) =>
        all.map((one) => getComputedStyle(one, pseudo).getPropertyValue(property)),
      [property, pseudo],
    );

export async function materials() {
  const page = await visit(address, PHONE);
  await page.locator("#learn summary").click();
  for (const forcedColors of /** @type {const} */ (["none", "active"])) {
    await page.emulateMedia({
      forcedColors,
      reducedMotion: forcedColors === "none" ? null : "reduce",
    });
    await practise(page, "tic-tac-toe", [4, 0, 2, 6]);
    await page.locator("#learn .slate [data-cell='6'] .marked").waitFor();
    await inspect(page, `slate-${forcedColors}`);
    await practise(page, "connect-four", [3, 4, 3, 4, 3, 2]);
    await page.locator("#learn .drop [data-cell='37'] .marked").waitFor();
    await page.locator("#learn button.cell").first().waitFor();
    await inspect(page, `rack-${forcedColors}`);
    await practise(page, "pentago", [
      7,
      "top right.* clockwise",
      10,
      "bottom left.* anticlockwise",
      28,
    ]);
    await inspect(page, `tray-${forcedColors}`);
    assert.deepEqual(await styles(page, ".tile", "rotate", "::before"), [
      "0deg",
      "90deg",
      "-90deg",
      "0deg",
    ]);
  }
  const [x, o] = await styles(page, ".stone:not(.ghost)", "background-color");
  assert.notEqual(x, o);
}

/** @type {(page: Page, cell: number) => Promise<{ x: number, y: number, width: number }>} */
async function middleOf(page, cell) {
  const box = await page.locator(`#table button[data-cell="${cell}"]`).boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
}

export async function connectSixOnAPhone() {
  const [ada, bo] = [await player("Six Ada"), await player("Six Bo")];
  await ada.locator("#variant").selectOption("Connect Six");
  await challenge(ada, bo);
  await see(bo, "two moves in a row");
  await inspect(bo, "connect-six-rules");
  const [x, o] = await inOrder(ada, bo);

  // The first touch misses by a cell, which the enlarged board lets the second put right.
  const beside = await middleOf(x, 181);
  await x.touchscreen.tap(beside.x, beside.y);
  await x.getByRole("button", { name: "Show the whole board" }).waitFor();
  await x.waitForTimeout(350);
  const wanted = await middleOf(x, 180);
  assert.ok(wanted.width >= 44);
  assert.equal(await x.locator("#table .board .stone:not(.ghost)").count(), 0);
  await inspect(x, "connect-six-enlarged");
  await x.touchscreen.tap(wanted.x, wanted.y);
  await o.locator('#table [data-cell="180"] .stone.x').waitFor();

  await see(o, "Your turn: pick a cell (move 1 of 2)");
  await o.locator("#table button.cell").first().waitFor();
  for (const key of ["Shift+ArrowLeft", "PageUp", "Enter"]) await o.keyboard.press(key);
  await see(x, "is to move (move 2 of 2)");
  await x.locator('#table [data-cell="4"] .stone.o').waitFor();
  await press(o, "Play k11");
  await see(x, "Your turn: pick a cell (move 1 of 2)");
  await x.locator("#table .stone.marked").nth(1).waitFor();
  await inspect(x, "connect-six-phone");
  await x.setViewportSize(LAPTOP.viewport);
  await inspect(x, "connect-six-laptop");
  await press(o, "Ask to take back");
  await press(x, "Accept a takeback");
  await see(o, "Your turn: pick a cell (move 1 of 2)");
  await press(o, "Resign");
  await press(o, "Yes, resign");
}

export async function nineTiles() {
  const rules = `version = 2\nname = "Vier gewinnt"\nrows = 9\ncolumns = 9\nmechanic = "turn"\ntiles = 3\nneutral = ["d6"]
[[shape]]\npicture = "xxxxx"\nexact = true\n[[shape]]\npicture = "xx./.xx/..x"\n[[shape]]\npicture = "xxx/x.x"\n`;
  const [ada, bo] = [await player("Nine Ada"), await player("Nine Bo")];
  await ada.locator("#friendly").getByText("A game from the Workshop").click();
  await ada
    .getByLabel("Or open its rules file")
    .setInputFiles({ name: "nine.toml", mimeType: "text/plain", buffer: Buffer.from(rules) });
  await see(ada, "The game is now Vier gewinnt (other rules).");
  await ada.locator("#players li", { hasText: "Nine Bo" }).getByRole("button").click();
  await see(bo, "challenges you: Vier gewinnt (other rules)");
  await press(bo, "Accept");
  await see(bo, "The square grey stones");
  await inspect(bo, "nine-tiles-rules");
  const [x, o] = await inOrder(ada, bo);
  await press(x, "Play a9");
  await see(x, "Pick a tile, then an arrow");
  await x.locator('#table [data-cell="40"]').tap();
  await inspect(x, "nine-tiles-choosing");
  await x.getByRole("button", { name: "Turn the centre quadrant clockwise" }).tap();
  await o.locator('#table [data-cell="32"] .neutral').waitFor();

  await o.locator("#table button.cell").first().waitFor();
  for (const key of ["ArrowRight", "Enter", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"])
    await o.keyboard.press(key);
  await x.locator('#table [data-cell="30"] .neutral').waitFor();
}
