// The public page for a wall: it shows the boards, the standings and the pairings a screen at a time.

import { byId } from "./dom.js";

const SLIDE_MILLISECONDS = 8000;
const BOARDS_PER_SLIDE = 8;
const ROWS_PER_SLIDE = 12;
/** As the server sends them. */
const BOARDS_PER_PAGE = 24;

export const projector = {
  isOn: new URLSearchParams(location.search).has("projector"),
  /** The page of boards that the slide needs from the server. */
  page: 0,
  /** Hides all that is not on the slide. Call it whenever the page has been drawn. */
  show() {
    if (!this.isOn) return;
    const slides = allSlides();
    const { part, rows, from, count } = slides[(slide %= slides.length)];
    this.page = part === "boards" ? Math.floor(from / BOARDS_PER_PAGE) : 0;
    const first = from - this.page * BOARDS_PER_PAGE;
    for (const id of ["boards", "ranking", "round-list"])
      byId(id).classList.toggle("off-slide", id !== part);
    rows.forEach((row, index) =>
      row.classList.toggle("off-slide", index < first || index >= first + count),
    );
  },
};

let slide = 0;

function allSlides() {
  /** @type {(part: string, selector: string, count: number, total?: number) => { part: string, rows: Element[], from: number, count: number }[]} */
  const slidesOf = (part, selector, count, total) => {
    const rows = [...document.querySelectorAll(selector)];
    const length = Math.ceil((total ?? rows.length) / count);
    return Array.from({ length }, (_, index) => ({ part, rows, from: index * count, count }));
  };
  const playing = document.querySelectorAll("#pairings li:has(.links a)").length;
  return [
    ...slidesOf("boards", "#boards > a", BOARDS_PER_SLIDE, playing),
    ...slidesOf("ranking", "#standings tbody tr, #standings p", ROWS_PER_SLIDE),
    ...slidesOf("round-list", "#pairings li", ROWS_PER_SLIDE),
  ];
}

document.body.classList.toggle("projector", projector.isOn);
if (projector.isOn) setInterval(() => (slide += 1), SLIDE_MILLISECONDS);
