// The pages, used as people use them.
/** @import { AddressInfo } from "node:net" */
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { promisify } from "node:util";
import {
  LAPTOP,
  PHONE,
  PROJECTOR,
  address,
  closePages,
  crash,
  downloaded,
  inOrder,
  signIn,
  finish,
  home,
  inarow,
  inspect,
  organiserLink,
  press,
  see,
  visit,
} from "./stage.js";
import * as boards from "./boards.js";
import * as languages from "./languages.js";
import * as messages from "./messages.js";
import * as organiser from "./organiser.js";
import * as players from "./players.js";
import * as pupils from "./pupils.js";
import * as reviews from "./reviews.js";
import * as spectators from "./spectators.js";
import * as visitors from "./visitors.js";

const MARKUP = "<marquee>Bo</marquee>";

/** @type {(page: Page, cell: number, side: string) => Promise<void>} */
const seeStone = (page, cell, side) =>
  page.locator(`#table [data-cell="${cell}"] .stone.${side}:not(.ghost)`).waitFor();

async function friends() {
  const ada = await visit(address, PHONE);
  await signIn(ada, "Ada");
  await press(ada, "Get a game code for a friend");
  const bo = await visit(await ada.locator(".address").innerText(), LAPTOP);
  await signIn(bo, "ada");
  await see(bo, "is taken");
  await inspect(bo, "sign-in");
  await inspect(ada, "lobby");
  await signIn(bo, MARKUP);

  const [x, o] = await inOrder(ada, bo);
  await o.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
      if (this.matches(".tile")) document.body.dataset.turn = JSON.stringify(frames);
      return animate.call(this, frames, timing);
    };
  });
  await press(x, "Play a6");
  await press(x, "Turn the top left quadrant clockwise");
  await seeStone(o, 2, "x");
  assert.match((await o.locator("body").getAttribute("data-turn")) ?? "", /"rotate":\["-90deg"/);
  await press(o, "Play f1");
  await ada.getByText("What wins").click();
  assert.equal(await ada.locator("#shapes .shape").count(), 2);
  await inspect(ada, "game-phone");
  await inspect(bo, "game-laptop");
  await crash(() => press(o, "Turn the bottom right quadrant anticlockwise"));
  await seeStone(x, 23, "o");
  await x.reload();
  await see(x, "Your turn");
  assert.equal(await x.locator("#table .board .stone:not(.ghost)").count(), 2);
  await press(x, "Offer a draw");
  await press(o, "Accept a draw");
  for (const page of [x, o]) await press(page, "Leave the board");

  await bo.getByRole("combobox", { name: "Game" }).selectOption("Connect Four");
  await press(bo, "Challenge");
  await press(ada, "Accept");
  const players = await inOrder(ada, bo);
  for (let ply = 0; ply < 7; ply++) await press(players[ply % 2], `Play ${4 + (ply % 2)}`);
  await ada.locator(".board.won").waitFor();
  assert.equal(await ada.locator("#table .stone.marked").count(), 4);
  await press(bo, "Offer a rematch");
  await see(ada, "Accept a rematch");
  await inspect(ada, "won-phone");
  await press(ada, "Accept a rematch");
  await see(players[1], "Your turn");
  for (const page of [ada, bo]) await page.close();
}

async function competition() {
  const stranger = await visit(`${address}/organiser#0000`, LAPTOP);
  await see(stranger, "needs the organiser's link");
  await stranger.close();

  const desk = await visit(organiserLink, LAPTOP);
  await desk.getByLabel("Name", { exact: true }).fill("Faculty Cup");
  await desk.getByLabel("Seconds of rest").fill("0");
  await inspect(desk, "organiser-new");
  await press(desk, "Create the competition");
  const list = `\ufeffFaculty Cup;\r\nName;Unit\r\nZoë Müller-Lüdenscheidt;Law\r\n=1+1;Maths\r\n${MARKUP}2;Art\r\nJosé Díaz;Law\r\n`;
  await see(desk, "Sign-up by code");
  await desk
    .getByLabel("Or open a spreadsheet")
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await press(desk, "Add these entrants");
  await see(desk, "Entrants: 4");
  const rows = (await downloaded(desk, "Download the personal links"))
    .trim()
    .split("\r\n")
    .slice(1);
  const links = rows.map((row) => row.split(",")[1]);
  const zoe = await visit(links[0], PHONE);
  await see(zoe, "You are entered");
  const code = await desk.locator(".code").innerText();
  const programs = ["Deep Thought", "Marvin"].map((name) =>
    inarow("join", address, "--code", code, "--name", name, "--as", "level:1"),
  );
  programs.push(...links.slice(1).map((link) => inarow("join", link, "--as", "level:1")));
  await see(desk, "Entrants: 6, of whom 6 connected");
  await inspect(desk, "organiser-sign-up");

  const wall = await visit(await desk.locator("#spectators .address").innerText(), PROJECTOR);
  await desk.getByRole("button", { name: "Start round 1" }).dblclick();
  await press(zoe, "I am ready");
  await zoe.locator("#table button.cell").first().click();
  await desk.getByLabel("Announcement").fill(`Prizes at five, from ${MARKUP}`);
  await press(desk, "Send");
  for (const page of [zoe, wall]) await see(page, "Prizes at five");
  await inspect(zoe, "turn-phone");
  await wall.locator("#boards > a").nth(2).waitFor();
  await inspect(wall, "public-projector");
  await press(desk, "Pause");
  await see(zoe, "has paused play");
  await press(desk, "Resume");
  await see(desk, "Round 1 of 3");
  await inspect(desk, "organiser-round");

  const pairing = desk.locator("#pairings li", { hasText: "Zoë" });
  await pairing
    .getByRole("combobox")
    .first()
    .selectOption({ label: "Game 1: \u2068Zoë Müller-Lüdenscheidt\u2069 wins" });
  await see(zoe, "game 2 of 2");
  await press(zoe, "Resign");
  await press(zoe, "Yes, resign");
  await see(desk, "Start round 2");
  await press(zoe, "Leave the board");
  await see(zoe, "Points: 1.");
  await press(zoe, "Withdraw");
  await see(desk, /withdrawn/i);
  await desk.getByText("Settings", { exact: true }).click();
  await desk.getByLabel("start each round automatically").check();
  await press(desk, "Save the changes");
  await see(wall, "Final standings");
  await see(zoe, "has finished");
  assert.equal(await wall.locator("tbody tr").count(), 6);
  assert.match(await downloaded(desk, "Standings (CSV)"), /,'=1\+1,/);
  assert.equal(
    (await downloaded(desk, "Games (records)")).match(/\[Event "Faculty Cup"\]/g)?.length,
    14,
  );
  await inspect(wall, "final-projector");
  for (const page of [wall, desk]) await page.setViewportSize(PHONE.viewport);
  await inspect(wall, "public-phone");
  await inspect(desk, "organiser-phone");
  await wall.locator("#boards > a").first().click();
  await see(wall, "Faculty Cup, round 3");
  assert.equal(await wall.locator("button.cell").count(), 0);
  for (const program of programs) {
    assert.equal(
      program.exitCode ?? (await new Promise((resolve) => program.on("exit", resolve))),
      0,
    );
  }
}

/** A proxy that adds TLS, with a self-signed certificate. @type {(ip: string, isAuthority: boolean) => Promise<{ url: string, cert: string }>} */
async function tlsProxy(ip, isAuthority) {
  const [key, cert] = ["key", "cert"].map((name) => join(home, `${name}-${ip}-${isAuthority}.pem`));
  const subject = `-subj /CN=test -addext subjectAltName=IP:${ip} -addext basicConstraints=CA:${isAuthority}`;
  const words = `req -x509 -newkey rsa:2048 -nodes ${subject}`.split(" ");
  execFileSync("openssl", [...words, "-keyout", key, "-out", cert], { stdio: "ignore" });
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (near) => {
    pipeline(near, connect(Number(new URL(address).port), "127.0.0.1"), near, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const url = `https://127.0.0.1:${/** @type {AddressInfo} */ (proxy.address()).port}`;
  return { url, cert };
}

/** A program connects only if it trusts the certificate, and otherwise says why not. */
async function secure() {
  const enter = (/** @type {string} */ url) => [
    "join",
    url,
    "--name",
    "Far away",
    "--as",
    "level:1",
  ];
  /** @type {(url: string, SSL_CERT_FILE: string | undefined, stderr: RegExp) => Promise<void>} */
  const isRefused = (url, SSL_CERT_FILE, stderr) => {
    const env = { ...process.env, XDG_DATA_HOME: home, SSL_CERT_FILE };
    const run = promisify(execFile)(process.env.INAROW ?? "inarow", enter(url), { env });
    return assert.rejects(run, { code: 1, stderr });
  };
  const { url, cert } = await tlsProxy("127.0.0.1", false);
  const [authority, other] = [
    await tlsProxy("127.0.0.1", true),
    await tlsProxy("127.0.0.2", false),
  ];
  await Promise.all([
    isRefused(url, undefined, /is self-signed, or from an unknown authority/),
    isRefused(authority.url, undefined, /is self-signed as an authority/),
    isRefused(other.url, other.cert, /is for another address/),
  ]);
  process.env.SSL_CERT_FILE = cert;
  inarow(...enter(url));
  const page = await visit(url, { ...PHONE, ignoreHTTPSErrors: true });
  await signIn(page, "Near");
  await page.locator("li", { hasText: "Far away" }).getByRole("button").click();
  await press(page, "I am ready");
  await see(page, "Your turn");
}

const wanted = process.argv.slice(2);
for (const test of [
  friends,
  competition,
  secure,
  ...Object.values({
    ...organiser,
    ...visitors,
    ...players,
    ...pupils,
    ...spectators,
    ...reviews,
    ...messages,
    ...languages,
    ...boards,
  }),
]) {
  if (wanted.length > 0 && !wanted.includes(test.name)) continue;
  await test();
  await closePages();
  console.log(`${test.name}: ok`);
}
await finish();
