// The public page for a wall: it shows the boards, the standings and the pairings a screen at a time.
// A slide has as many rows as fit, and the next begins with the first that did not.

import { byId } from "./dom.js";

const SLIDE_MILLISECONDS = 8000;
/** As the server sends them. */
const BOARDS_PER_PAGE = 24;
/** More than any screen holds. No more are laid out. */
const MOST_ROWS = 40;
const PARTS = [
  { id: "boards", rows: "#boards > a" },
  { id: "ranking", rows: "#play-off-list li, #standings tbody tr, #standings p" },
  { id: "round-list", rows: "#pairings li" },
];

const isOn = new URLSearchParams(location.search).has("projector");
/** The slide: an index into `PARTS`, its first row, and the row after its last. */
let [part, from, to] = [0, 0, 0];
/** The page of boards that is drawn, or null before any is. @type {number | null} */
let drawnPage = null;
let shownSince = Infinity;

export const projector = {
  /** The page of boards that the slide needs from the server. */
  page: 0,
  /** Call it whenever the page has been drawn. @param {number} page */
  show(page) {
    drawnPage = page;
    draw();
  },
};

/** @param {number} index */
const rowsOf = (index) => [...document.querySelectorAll(PARTS[index].rows)];

/** Hides all that is not on the slide. Until the boards that it needs come, the last slide stays. */
function draw() {
  if (!isOn) return;
  while (part !== 0 || drawnPage === projector.page) {
    const rows = rowsOf(part);
    if (from < rows.length) return fit(rows);
    const hasMoreBoards = part === 0 && rows.length === BOARDS_PER_PAGE;
    projector.page = hasMoreBoards ? projector.page + 1 : 0;
    // It ends, since the standings always have a line.
    [part, from] = [hasMoreBoards ? 0 : (part + 1) % PARTS.length, 0];
  }
}

/** @param {Element[]} rows */
function fit(rows) {
  PARTS.forEach(({ id }, index) => byId(id).classList.toggle("off-slide", index !== part));
  const slide = byId(PARTS[part].id);
  const foot = innerHeight - parseFloat(getComputedStyle(document.body).fontSize) * 0.6;
  slide.style.setProperty("--room", `${foot - slide.getBoundingClientRect().top}px`);
  to = Math.min(rows.length, from + MOST_ROWS);
  rows.forEach((row, index) => row.classList.toggle("off-slide", index < from || index >= to));
  while (to > from + 1 && slide.getBoundingClientRect().bottom > foot)
    rows[--to].classList.add("off-slide");
  shownSince = Math.min(shownSince, performance.now());
}

function turnIfDue() {
  if (performance.now() < shownSince + SLIDE_MILLISECONDS) return;
  [from, shownSince] = [to, Infinity];
  draw();
}

document.body.classList.toggle("projector", isOn);
addEventListener("resize", () => drawnPage === null || draw());
if (isOn) setInterval(turnIfDue, 250);
