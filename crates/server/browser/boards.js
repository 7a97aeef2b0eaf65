// The boards' materials. Each export is a test.
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { PHONE, address, inspect, visit } from "./stage.js";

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
