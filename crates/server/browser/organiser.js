// The organiser's page. Each export is a test.

import assert from "node:assert/strict";
import { PHONE, inspect, organise, post, press, see } from "./stage.js";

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
  await page.getByLabel("Name from column").selectOption("2");
  await see(page, "To add: 2. Left out: 3.");
  await page.getByLabel("Name in row 5").fill("Cai Ng");
  await page.getByLabel("Add row 4").uncheck();
  await inspect(page, "list-laptop");
  await page.setViewportSize(PHONE.viewport);
  await inspect(page, "list-phone");
  await press(page, "Add these entrants");
  await see(page, "Entrants: 2");
  assert.deepEqual(await page.locator("#roll bdi").allInnerTexts(), ["Ana Li", "Cai Ng"]);

  await page.getByLabel("Or open a spreadsheet").setInputFiles("../src/list/sample.xlsx");
  await see(page, "To add: 2.");
  assert.equal(await page.getByLabel("Name in row 4").inputValue(), "Zoë Li");
  await press(page, "Cancel");
  await page.getByLabel("Competition").selectOption("Other Cup");
  await see(page, "Entrants: 0");
  assert.equal(await page.getByLabel("Type or paste").inputValue(), "");
}
