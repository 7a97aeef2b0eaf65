// A board whose cells are too small for a finger is enlarged by the first touch, and played by the second.

import { el } from "./dom.js";
import { t } from "./text.js";

/** In pixels. */
const [SMALLEST_CELL, ENLARGED_CELL] = [30, 46];
/** A touch this soon after the first is a double tap, which has not seen the enlarged board. */
const SETTLE_MILLISECONDS = 300;

export class Zoom {
  #isTouch = false;
  /** @type {number | null} */
  #since = null;
  button = Object.assign(el("button", "zoom-out", "−"), { onclick: () => this.close() });

  /**
   * @param {HTMLElement} board
   * @param {() => boolean} takesCell Whether a touch on a cell could now place a stone.
   */
  constructor(board, takesCell) {
    this.board = board;
    this.button.ariaLabel = t("whole-board");
    board.addEventListener("pointerdown", (event) => {
      this.#isTouch = event.pointerType === "touch";
    });
    board.addEventListener("click", (event) => takesCell() && this.#intercept(event), true);
  }

  /** @param {MouseEvent} event */
  #intercept(event) {
    const tiles = event.target instanceof Element ? event.target.closest(".tiles") : null;
    const cell = tiles?.querySelector(".cell");
    // A key or a screen reader clicks with no touch.
    const wasTouched = this.#isTouch && event.detail > 0;
    this.#isTouch = false;
    if (!tiles || !(cell instanceof HTMLElement) || !wasTouched) return;
    if (this.#since !== null) {
      if (event.timeStamp < this.#since + SETTLE_MILLISECONDS) event.stopPropagation();
    } else if (cell.offsetWidth < SMALLEST_CELL) {
      event.stopPropagation();
      const { left, top } = tiles.getBoundingClientRect();
      // What was touched stays under the finger, and the button is on the other side.
      const [x, y] = [event.clientX - left, event.clientY - top];
      this.board.style.setProperty("--zoom-at", `${x}px ${y}px`);
      this.board.style.setProperty("--zoom", String(ENLARGED_CELL / cell.offsetWidth));
      this.board.dataset.zoomed = x > tiles.clientWidth / 2 ? "right" : "left";
      this.#since = event.timeStamp;
    }
  }

  close() {
    this.#since = null;
    delete this.board.dataset.zoomed;
  }
}
