// The public page, and who can see it. Each export is a test.
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  PHONE,
  PROJECTOR,
  address,
  downloaded,
  inOrder,
  inspect,
  organise,
  player,
  press,
  see,
  visit,
} from "./stage.js";

export async function privateList() {
  const { id, page: desk, order } = await organise({ name: "Class Cup", public: false, games: 1 });
  await order({ do: "add", names: ["Pupil Ana", "Pupil Ben"] });
  await see(desk, "It is private");
  await see(desk, "Entrants: 2");
  await inspect(desk, "private-organiser");
  const links = (await downloaded(desk, "Download the personal links")).match(/http\S+/g) ?? [];
  const [ana, ben] = [await visit(links[0] ?? "", PHONE), await visit(links[1], PHONE)];
  await ana.locator("#players li", { hasText: "Pupil Ben" }).waitFor();
  const [stranger] = [await player("Stranger"), await player("Passer-by")];
  await see(stranger, "Passer-by");
  assert.doesNotMatch(await stranger.content(), /Pupil|Class Cup/);
  await stranger.goto(`${address}/competition?id=${id}`);
  await see(stranger, "That competition is private");
  await inspect(stranger, "private-phone");

  const byEntrant = await visit(
    `${address}/${await ana.locator("#entry a").getAttribute("href")}`,
    PHONE,
  );
  await see(byEntrant, "Pupil Ben");
  assert.match(await downloaded(byEntrant, "Standings as CSV", "link"), /Pupil Ana/);
  await order({ do: "start", round: 1 });
  await inOrder(ana, ben);
  const parent = await visit(await desk.locator("#spectators .address").innerText(), PHONE);
  await parent.locator("#boards > a").click();
  await see(parent, "Class Cup, round 1");
  await stranger.goto(`${address}/${new URL(parent.url()).hash}`);
  await see(stranger, "That game is private");

  await press(desk, "Change the link");
  await see(parent, "That game is private");
  await see(byEntrant, "That competition is private");
  await byEntrant.locator("#standings").waitFor({ state: "hidden" });
  await desk.getByText("Settings", { exact: true }).click();
  await desk.getByLabel("Public: anyone").check();
  await press(desk, "Save the changes");
  await see(desk, "It is public");
  await stranger.goto(`${address}/competition?id=${id}`);
  await see(stranger, "Pupil Ana");
  await press(desk, "Delete the competition");
  await press(desk, "Erase it for good");
  await see(ana, "erased your competition");
}

/** The rows of the slide, each of which must be whole on the screen. @param {Page} wall */
const slideOf = (wall) =>
  wall.evaluate(() =>
    [...document.querySelectorAll("#boards > a, #standings tbody tr, #pairings li")]
      .filter((row) => row.checkVisibility())
      .map((row) => {
        if (row.getBoundingClientRect().bottom > innerHeight)
          throw new Error(`${row.textContent} is cut off`);
        return `${row.tagName} ${row.textContent.match(/Entrant \d+/)}`;
      }),
  );

export async function projectorShowsAll() {
  const { id, order } = await organise({ name: "Wall Cup" });
  await order({ do: "add", names: Array.from({ length: 54 }, (_, index) => `Entrant ${index}`) });
  await order({ do: "start", round: 1 });
  for (const { viewport } of [PROJECTOR, { viewport: { width: 1024, height: 768 } }]) {
    const wall = await visit("about:blank", { viewport });
    await wall.clock.install();
    await wall.goto(`${address}/competition?id=${id}&projector`);
    await wall.locator("#boards > a").first().waitFor();
    const seen = new Set();
    for (let slides = 0; seen.size < 27 + 54 + 27; slides++) {
      assert.ok(slides < 30, `${seen.size} rows were shown`);
      const rows = await slideOf(wall);
      for (const row of rows) seen.add(row);
      if (slides % 3 === 0) await inspect(wall, `wall-${viewport.width}-${slides}`);
      await wall.clock.fastForward(8000);
      for (let tries = 0; (await slideOf(wall))[0] === rows[0]; tries++) {
        assert.ok(tries < 300, "the slide never changed");
        await sleep(100);
      }
    }
    await order({ do: "announce", text: "The prizes are given in the hall at five. ".repeat(6) });
    await wall.close();
  }
  await order({ do: "end" });
}

export async function followingOnAPhone() {
  const {
    id,
    page: desk,
    order,
  } = await organise({
    name: "Phone Cup",
    variant: "connect-four",
    opening: "empty",
    games: 1,
    rounds: 2,
  });
  const link = await desk.locator("#sign-up .address").innerText();
  const [wes, xia] = [await player("Wesley", link), await player("Xiaolin", link)];
  await see(desk, "Entrants: 2");
  await order({ do: "start", round: 1 });
  const [x, o] = await inOrder(wes, xia);
  await press(x, "Play 4");
  await press(o, "Play 5");

  const home = await visit(address, PHONE);
  const line = home.locator("#running li").first();
  await line.getByText("Phone Cup").waitFor();
  assert.ok(((await line.boundingBox())?.y ?? Infinity) < 200, "it comes first");
  await inspect(home, "home-running-phone");
  const [fan] = await Promise.all([
    home.waitForEvent("popup"),
    line.getByText("Standings").click(),
  ]);
  await fan.setViewportSize(PHONE.viewport);
  await fan.waitForFunction(() => {
    const table = document.querySelector("#standings table")?.getBoundingClientRect();
    return table && table.top >= 0 && table.bottom <= innerHeight;
  });

  await fan.goto(`${address}/competition?id=${id}`);
  await fan.locator("#boards > a").click();
  await see(fan, "Move 2 of 2");
  await fan.route("**/api/games/*", (route) => route.abort());
  await press(fan, "Previous move");
  await see(fan, "The server did not answer");
  await see(fan, "Move 2 of 2");
  await fan.unroute("**/api/games/*");
  await press(fan, "Previous move");
  await see(fan, "Move 1 of 2");
  await fan.locator("#table .board .stone.o").waitFor({ state: "detached" });

  await fan.getByText("Standings and boards").click();
  await press(x, "Resign");
  await press(x, "Yes, resign");
  const winner = fan.locator("#boards .seat", { hasText: "won" });
  await winner.locator(".stone.o").waitFor();
  await order({ do: "result", round: 1, board: 1, game: 1, score: "1-0" });
  await winner.locator(".stone.x").waitFor();
  await order({ do: "start", round: 2 });
  await fan.getByRole("heading", { name: "Round 2", exact: true }).waitFor();
  await order({ do: "end" });
}
