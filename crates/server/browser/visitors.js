// The pages of players and spectators. Each export is a test.

import assert from "node:assert/strict";
import {
  LAPTOP,
  PHONE,
  PROJECTOR,
  address,
  challenge,
  crash,
  inOrder,
  inspect,
  organise,
  player,
  press,
  reloadAsOldBrowser,
  see,
  visit,
} from "./stage.js";

export async function quickMatch() {
  const [eve, fay] = [await player("Eve"), await player("Fay")];
  await eve.getByText("How to play").click();
  await press(eve, "Play c4");
  await press(eve, "Turn the top left quadrant clockwise");
  await see(eve, "o is to move");
  await inspect(eve, "rules-phone");
  await eve.getByRole("combobox", { name: "Game" }).selectOption("Connect Four");
  await press(eve, "Quick match");
  await see(eve, "Waiting for another player");
  await press(fay, "Quick match");
  await see(eve, "How to play Connect Four");
  await press(eve, "Play 4");
  await see(eve, "o is to move");
  await see(eve, /when you are both ready, or in \d+ s/);
  await inspect(eve, "ready-phone");
  await press(fay, "I am ready");
  await see(fay, "Waiting for Eve, who is reading the rules");
  await inspect(fay, "awaiting-phone");
  await press(eve, "I am ready");
  await see(fay, /Your turn|is to move/);
  await press(fay, "Call off the game");
  await see(eve, "Called off by Fay before it began");
  await press(eve, "Offer a rematch");
  await press(fay, "Accept a rematch");

  const [x, o] = await inOrder(eve, fay, false);
  await x.locator("#table button.cell").first().waitFor();
  // Firefox presses no button in a window that lacks the focus.
  await x.bringToFront();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await x.keyboard.press(key);
  await x.getByRole("img", { name: "Row 6, column 3: x stone" }).waitFor();
  await press(x, "Ask to take back");
  await see(o, "asks to take a move back");
  await o.setViewportSize({ width: 720, height: 340 });
  await inspect(o, "offer-sideways");
  for (const part of ["#event", "#table .board", "#actions"]) {
    const box = await o.locator(part).boundingBox();
    assert.ok(box && box.y >= 0 && box.y + box.height <= 340, `${part} is off screen`);
  }
  await press(o, "Accept a takeback");
  await see(x, "took a move back");
  await press(x, "Offer a draw");
  await see(o, "offers a draw");
  await press(o, "Decline");
  await see(x, "declined the draw");
  await x.getByRole("button", { name: "Resign" }).dblclick();
  await press(x, "Play on");
  await crash(async () => {
    await see(x, "–:––");
    // Now, since the board takes no move between one player's return and the other's.
    await press(x, "Play 4");
  });
  for (let ply = 1; ply < 7; ply++) await press([x, o][ply % 2], `Play ${4 + (ply % 2)}`);
  await see(x, "wins with 4 in a line");
  await x.reload();
  await see(x, "wins with 4 in a line");
  await see(x, /Score: .* 1, .* 0/);
  await inspect(x, "result-phone");
  await press(x, "Leave the board");
  await see(x, "Won v");
}

export async function newsDuringAPress() {
  const [ike, jo] = [await player("Ike"), await player("Jo")];
  await ike.getByRole("combobox", { name: "Game" }).selectOption("Connect Four");
  await challenge(ike, jo);
  const [x, o] = await inOrder(ike, jo);
  await x.bringToFront();
  await x.getByRole("button", { name: "Play 4", exact: true }).first().hover();
  await x.mouse.down();
  await press(o, "Offer a draw");
  await see(x, "offers a draw");
  await x.mouse.up();
  await see(o, "Your turn");
}

export async function watching() {
  const { id, page, order } = await organise({
    name: "Watched Cup",
    variant: "pentago",
    opening: "empty",
  });
  const link = await page.locator("#sign-up .address").innerText();
  const [gus, long] = [
    await player("Gus", link),
    await player("عبد الرحمن بن محمد بن خلدون الحضرمي الإشبيلي", link),
  ];
  await see(page, "Entrants: 2");
  await order({ do: "start", round: 1 });
  const [x, o] = await inOrder(gus, long);
  await press(x, "Play a6");
  await press(x, "Turn the top left quadrant clockwise");

  const fan = await visit("about:blank", PHONE);
  for (const file of ["board.js", "api/server"])
    await fan.route(`**/${file}`, (route) => route.abort(), { times: 1 });
  await fan.goto(`${address}/competition?id=${id}`, { waitUntil: "commit" });
  await fan.locator("#boards > a").waitFor();
  await inspect(fan, "boards-first-phone");
  assert.equal(
    await fan
      .locator("#boards .name", { hasText: "عبد" })
      .evaluate((name) => getComputedStyle(name).direction),
    "rtl",
  );
  await fan.locator("#boards > a").click();
  await see(fan, "Move 1 of 1");
  await press(fan, "Previous move");
  await fan.locator("#table .board .stone").waitFor({ state: "detached" });
  await fan.keyboard.press("ArrowRight");
  await fan.locator("#table .board .stone").waitFor();
  const first = fan.url();
  await press(o, "Resign");
  await press(o, "Yes, resign");
  await see(fan, "game 2 of 2");
  assert.notEqual(fan.url(), first);

  await order({ do: "result", round: 1, board: 1, game: 1, score: "1/2-1/2" });
  const late = await visit(first, LAPTOP);
  await see(late, "corrected the result");
  await inspect(late, "corrected-laptop");
  await late.getByText("Standings and boards").click();
  await late.waitForURL(/competition\?id=\d+$/);

  const wall = await visit(`${address}/competition?id=${id}&projector`, PROJECTOR);
  await wall.locator("#boards > a").waitFor();
  await inspect(wall, "projector-boards");
  await wall.locator("#standings table").waitFor();
  await inspect(wall, "projector-standings");
  await wall.locator("#pairings li").waitFor();

  await reloadAsOldBrowser(late);
  await see(late, "too old");
}

export async function designedGame() {
  const rules = `name = "<b>Tall</b> pairs"
rows = 12
columns = 4
mechanic = "place"
goal = "avoid"
[[shape]]
picture = "xx"`;
  const [gil, hal] = [await player("Gil"), await player("Hal")];
  await gil.getByText("A game from the Workshop").click();
  await gil.getByLabel("Paste its code").fill("game1-abcd");
  await gil.keyboard.press("Enter");
  await see(gil, "mistyped or cut short");
  const file = { name: "tall.toml", mimeType: "text/plain", buffer: Buffer.from(rules) };
  await gil.getByLabel("Or open its rules file").setInputFiles(file);
  await see(gil, "The game is now <b>Tall</b> pairs.");
  await inspect(gil, "design-phone");
  await press(gil, "Quick match");
  await see(gil, "Waiting for another player");
  await press(hal, "Quick match");
  await see(hal, "How to play <b>Tall</b> pairs");
  await see(hal, "The first to make 2 in a line loses");
  const [x, o] = await inOrder(gil, hal);
  await press(x, "Play a12");
  await press(o, "Play d1");
  await press(x, "Play b11");
  await see(o, /wins: .* has a shape\./);
  await inspect(o, "design-ending-phone");
}
