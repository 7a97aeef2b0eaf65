// A school's class, on small phones and shared computers. Each export is a test.

import assert from "node:assert/strict";
import {
  PHONE,
  address,
  downloaded,
  inspect,
  organise,
  player,
  press,
  see,
  signIn,
  visit,
} from "./stage.js";

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** A private competition, with each pupil's link. @type {(settings: object, names: string[]) => Promise<Awaited<ReturnType<typeof organise>> & { links: string[] }>} */
async function listClass(settings, names) {
  const cup = await organise({ public: false, games: 1, opening: "empty", ...settings });
  await cup.order({ do: "add", names });
  await see(cup.page, `Entrants: ${names.length}`);
  const table = await downloaded(cup.page, "Download the personal links");
  return { ...cup, links: table.match(/http\S+/g) ?? [] };
}

export async function removedPupil() {
  const { order, links } = await listClass({ name: "Year 5", rounds: 2 }, ["Otto W", "Pia W"]);
  const otto = await visit(links[0], PHONE);
  await see(otto, "You are entered");
  const [tab] = await Promise.all([otto.waitForEvent("popup"), otto.locator("#entry a").click()]);
  await see(tab, "Pia W");
  await order({ do: "start", round: 1 });
  await order({ do: "remove", names: ["Otto W"] });
  await tab.reload();
  await see(tab, "That competition is private");
  await press(otto, "Leave the board");
  await otto.locator("#entry").getByText("has removed you").waitFor();
  assert.equal(await otto.locator("#entry :is(a, button, .faint)").count(), 0);
}

export async function sharedComputer() {
  const { links } = await listClass({ name: "Year 6" }, ["Kai Schmidt"]);
  const page = await visit(links[0], PHONE);
  await see(page, "You are entered");
  await press(page, "Sign out");
  await signIn(page, "Kai Schmidt");
  await see(page, "is taken");
  const kept = await page.evaluate(() => JSON.stringify(localStorage));
  assert.ok(!kept.includes(links[0].split("#key=")[1]), kept);
  await page.goto(links[0]);
  await see(page, "You are entered");
}

export async function duringAPause() {
  const { page: desk, order, links } = await listClass({ name: "Year 7" }, ["Lea V", "Mo V"]);
  const other = await organise({ name: "Lunch Cup" });
  const lea = await visit(links[0], SMALL_PHONE);
  await order({ do: "start", round: 1 });
  await press(lea, "I am ready");
  await order({ do: "pause" });
  await see(lea, "has paused play");
  for (const part of ["#meanwhile a", "#language", "#sign-out"]) {
    const box = await lea.locator(part).boundingBox();
    assert.ok(box && box.y + box.height <= 640, `${part} is off screen`);
  }
  await inspect(lea, "paused-phone");
  await lea.goto(await other.page.locator("#sign-up .address").innerText());
  await see(lea, /You have signed up for .?Lunch Cup/);

  const watched = await visit(await desk.locator("#spectators .address").innerText(), PHONE);
  const href = await watched.locator("#boards > a").getAttribute("href");
  const keyless = `${address}/#${href?.split("#")[1]}`;
  const tab = await lea.context().newPage();
  await tab.goto(keyless);
  await see(tab, "Year 7, round 1");
  const outsider = await player("Year 8 pupil");
  await outsider.goto(keyless);
  await see(outsider, "That game is private");
  assert.equal(await outsider.locator("#sign-in").isVisible(), false);
  await inspect(outsider, "private-game-phone");
  await outsider.getByRole("link", { name: "Back" }).click();
  await see(outsider, "Sign out");

  await press(lea, "Sign out");
  await lea.getByLabel("Your name").waitFor();
  await order({ do: "end" });
}

export async function codeInASentence() {
  const page = await player("Paster");
  await page.locator("#code").fill("Try game1-iqqrgaabaiaec5tpnfsca5diojswl7wl, it is good!");
  await press(page, "Enter");
  await see(page, /The game is now .?Avoid three/i);
}

export async function schoolFinal() {
  const names = ["Emma Montgomery", "Hugo Schmidt-Lindner", "Otto Montgomery", "Emma Schneider"];
  const settings = { name: "Spring Cup", format: "knockout", third_place: true, games: 1 };
  const { page: desk, order } = await organise(settings);
  await desk.setViewportSize(SMALL_PHONE.viewport);
  const rows = names.map((name, row) => `${name},5${"ab"[row % 2]},Parent ${"ABCD"[row]}`);
  await desk.getByLabel("Type or paste").fill(["Pupil,Class,Parent", ...rows].join("\n"));
  await press(desk, "Read the list");
  const name = await desk.getByLabel("Name in row 3").boundingBox();
  const buttons = await desk.locator("#checking > .row").boundingBox();
  assert.ok(name && buttons && name.y + name.height <= buttons.y, "the names are out of sight");
  await inspect(desk, "list-small-phone");
  await press(desk, "Add these entrants");
  await see(desk, "Entrants: 4");
  await order({ do: "start", round: 1 });
  for (const board of [1, 2]) await order({ do: "result", round: 1, board, game: 1, score: "1-0" });
  await see(desk, "Start round 2");
  assert.deepEqual(await desk.locator("#pairings .tag").allInnerTexts(), ["through", "through"]);
  await order({ do: "start", round: 2 });
  await order({ do: "result", round: 2, board: 1, game: 1, score: "1-0" });
  await order({ do: "configure", settings: { ...settings, name: "Summer Cup" } });
  await order({ do: "end" });
  await desk.locator("#progress").getByText("Emma Montgomery").waitFor();
  const final = desk.locator("#pairings li").first();
  assert.deepEqual(await final.locator(".tag").allInnerTexts(), ["won"]);
  assert.match((await desk.locator("#chooser :checked").textContent()) ?? "", /Summer Cup/);
}

export async function longNamesOnAWall() {
  const { id, order } = await organise({ name: "Hall Cup" });
  await order({ do: "add", names: [..."ABCDEFGHIJKLMNOP"].map((one) => `Em${one}a Montgomery`) });
  await order({ do: "start", round: 1 });
  const wall = await visit(`${address}/competition?id=${id}&projector`, {
    viewport: { width: 1024, height: 768 },
  });
  await wall.locator("#boards > a").nth(7).waitFor();
  const cut = await wall
    .locator("#boards .name")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
  assert.equal(cut, 0);
  await inspect(wall, "wall-long-names");
  await order({ do: "end" });
}
