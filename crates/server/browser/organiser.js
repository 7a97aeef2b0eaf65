// The organiser's page. Each export is a test.

import assert from "node:assert/strict";
import {
  LAPTOP,
  PHONE,
  address,
  dialogs,
  downloaded,
  inspect,
  organise,
  organiserLink,
  player,
  post,
  press,
  see,
  visit,
} from "./stage.js";

export async function lists() {
  await post("competitions", { name: "Other Cup" });
  const { page } = await organise({ name: "List Cup" });
  await page.reload();
  const paste = (/** @type {string} */ text) => page.getByLabel("Type or paste").fill(text);
  await paste(
    "Year 9\nTeacher name,Pupil name,Form\nMs Hill,Ana Li,9a\nMr Dale,Ben Wu,9b\nMs Fry,,9c",
  );
  await page.getByRole("button", { name: "Read the list" }).dblclick();
  await see(page, "Check the list");
  assert.equal(await page.locator("#rows tbody tr").count(), 5);
  await see(page, "To add: 2. Left out: 3.");
  await see(page, "Column 1 holds names too");
  await page.getByLabel("Name in row 5").fill("Cai Ng");
  await page.getByLabel("Add row 4").uncheck();
  for (const [column, name] of ["Ms Hill", "Ana Li"].entries()) {
    await page.getByLabel("Name from column").selectOption(String(column + 1));
    await page.locator("#rows .taken", { hasText: name }).waitFor();
    assert.equal(await page.getByLabel("Name in row 3").inputValue(), name);
  }
  await inspect(page, "list-laptop");
  await page.setViewportSize(PHONE.viewport);
  await inspect(page, "list-phone");
  await press(page, "Add these entrants");
  await see(page, "Entrants: 2");
  assert.deepEqual(await page.locator("#roll bdi").allInnerTexts(), ["Ana Li", "Cai Ng"]);

  await page.getByLabel("Or open a spreadsheet").setInputFiles("../src/list/samples/sample.xlsx");
  await see(page, "To add: 2.");
  assert.equal(await page.getByLabel("Name in row 4").inputValue(), "Zoë Li");
  await press(page, "Cancel");
  await page.getByLabel("Competition").selectOption("\u2068Other Cup\u2069");
  await see(page, "Entrants: 0");
  assert.equal(await page.getByLabel("Type or paste").inputValue(), "");
}

export async function questions() {
  const { page, order } = await organise({ name: "Question Cup", games: 1 });
  await order({ do: "add", names: ["Quin", "Rae", "Sol"] });
  const other = await organise({ name: "Second Cup" });
  await other.page.getByLabel("Type or paste").fill("Quin");
  await press(other.page, "Read the list");
  dialogs.answers.push(false);
  await Promise.all([other.page.waitForEvent("dialog"), press(other.page, "Add these entrants")]);
  assert.match(dialogs.asked.at(-1) ?? "", /Quin is on the list of Question Cup too/);
  await press(other.page, "Cancel");
  await see(other.page, "Entrants: 0");

  const present = await visit(`${address}/#key=${await keyOf(page)}`, PHONE);
  await see(present, "You are entered");
  await press(page, "Start round 1");
  await press(page, "End the competition early");
  await see(page, "Ended early, with no winner");
  await press(page, "Reopen");
  await page.getByLabel("Result of board 1").selectOption("1-0");
  // The end of a round moves the page, and a click during that would miss.
  await see(page, "Start round 2");
  await page.getByText("Settings", { exact: true }).click();
  await page.getByLabel("Rounds", { exact: true }).fill("4");
  await press(page, "Save the changes");
  await see(page, "rematch or a second bye after round 3");
  assert.match(dialogs.asked.at(-1) ?? "", /number of rounds from 2 to 4/);
  await press(page, "Start round 2");
  await page.getByRole("heading", { name: "Round 2", exact: true }).waitFor();
  await page.getByLabel("Result of board 1").selectOption("1-0");
  await see(page, "Start round 3");
  await press(page, "‹ Earlier");
  await see(page, "These are the results of round 1");
  await press(page, "Start round 3");
  await page.getByRole("heading", { name: "Round 3", exact: true }).waitFor();
  await press(page, "Delete the competition");
  await see(page, "only you can see it");
  for (const label of [
    "Standings (CSV)",
    "Games (records)",
    "Log (CSV)",
    "Download the personal links",
  ])
    assert.match(await downloaded(page, label), /Quin/, label);
  await press(page, "Restore");
  await see(page, "Round 3 of 4");
  await press(page, "Delete the competition");
  await press(page, "Erase it for good");
  await page.getByRole("option", { name: "Question Cup" }).waitFor({ state: "detached" });
}

/** The first entrant's personal key. @param {import("playwright-core").Page} page */
async function keyOf(page) {
  await see(page, "Download the personal links");
  return (await downloaded(page, "Download the personal links")).match(/key=(\w+)/)?.[1];
}

export async function prankster() {
  const { page } = await organise({ name: "Prank Cup", approve: true });
  const link = await page.locator("#sign-up .address").innerText();
  const tall = `Z${"\u036f".repeat(40)}`;
  const [wide, pest] = [await player("W".repeat(60), link), await player(tall, link)];
  const kim = await player("Kim", link);
  await see(kim, "waiting for the organiser's approval");
  await see(page, "Approve all 3");
  await inspect(page, "approval-laptop");
  await press(page, "Approve all 3");
  await see(kim, "You are entered");

  await pest.locator("#players li", { hasText: "Kim" }).getByRole("button").click();
  await see(kim, "challenges you");
  await inspect(kim, "prank-challenge-phone");
  await press(kim, "Block");
  await see(kim, "Unblock");
  await pest.locator("#players li", { hasText: "Kim" }).getByRole("button").click();
  await see(pest, "does not take games from you");

  dialogs.answers.push("Kim Lee");
  await page.getByLabel("Change Kim").selectOption("Rename");
  await see(kim, "changed your name to Kim Lee");
  await press(page, "Tick all");
  await page.getByRole("checkbox", { name: "Kim Lee" }).uncheck();
  await page.setViewportSize(PHONE.viewport);
  await inspect(page, "prank-organiser-phone");
  await inspect(wide, "prank-wide-phone");
  await press(page, "Remove 2 ticked");
  await see(page, "Entrants: 1");
  await wide.goto(link);
  await see(wide, "has removed you");
  await page.getByLabel("Present name").fill("w".repeat(60));
  await page.getByLabel("New name").fill("Walt");
  await press(page, "Rename");
  await see(kim, "Walt");
  await press(page, "Change the code");
  await page.getByText(link).waitFor({ state: "hidden" });
}

export async function arranging() {
  const page = await visit(organiserLink, LAPTOP);
  await post("competitions", { name: "Earlier Cup" });
  await page.reload();
  await page.getByLabel("Competition").selectOption("0");
  await page.getByLabel("Rounds", { exact: true }).fill("0");
  await press(page, "Create the competition");
  await see(page, "Check this field: Name");
  await page.getByLabel("Name", { exact: true }).fill("Club Cup");
  await page.locator("#format").selectOption("knockout");
  await page.locator("[name=games]").selectOption("1");
  await page.getByLabel("Play for third place").check();
  await press(page, "Create the competition");
  await page
    .getByLabel("Type or paste")
    .fill("Name,Club\nUma,Oak\nVic,Elm\nWes,Ash\nXia,Oak\nYan,Fir");
  await press(page, "Read the list");
  await page.getByLabel("Keep clubmates apart").selectOption("2");
  await press(page, "Add these entrants");
  await page.locator("#roll li", { hasText: "Xia" }).getByText("Oak").waitFor();
  dialogs.answers.push("۲,5");
  await page.getByLabel("Change Wes").selectOption("More time in every game");
  await see(page, "+2.5 min");

  await press(page, "Check the pairings first");
  await page.getByText("Change a pairing").click();
  await page.getByLabel("Has x first").selectOption("Uma");
  await page.getByLabel("Opponent").selectOption("Yan");
  await press(page, "Pair them");
  await page.locator("#standings tr", { hasText: "Xia" }).getByText("byes: 1").waitFor();
  assert.match(dialogs.asked.at(-1) ?? "", /Xia then has the bye/);
  await inspect(page, "arranging-laptop");
  await press(page, "Resume");
  for (const game of [1, 2, 3])
    await page.getByLabel(`Result of board 1, game ${game}`).selectOption("1/2-1/2");
  await see(page, "Uma tied with Yan, on time too, and won as the higher seed");
  await press(page, "Start round 2");
  await page.getByRole("heading", { name: "Round 2", exact: true }).waitFor();
  for (const board of [1, 2]) await page.getByLabel(`Result of board ${board}`).selectOption("1-0");
  await press(page, "Start round 3");
  await page
    .locator("#pairings li", { hasText: "For third place" })
    .getByRole("combobox")
    .selectOption("0-1");
  await page.getByLabel("Result of board 1").selectOption("1-0");
  await page.locator("#entering").waitFor({ state: "hidden" });
  const ranked = await page.locator("#standings td:nth-child(2) bdi").allInnerTexts();
  assert.deepEqual(ranked, ["Uma", "Vic", "Wes", "Xia", "Yan"]);
  await page.setViewportSize(PHONE.viewport);
  await inspect(page, "arranging-phone");
}
