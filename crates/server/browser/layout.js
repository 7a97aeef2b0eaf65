// Finding what is wrong with a page's layout or language. It runs in the browser.

/**
 * Users' texts must be in Greek or Hebrew, so that they can be told from the page's own.
 * @param {{ allowedLatin: string[] | null }} options `null` for a language in Latin letters.
 */
export function findFaults({ allowedLatin }) {
  const USERS_TEXT = /[\p{sc=Greek}\p{sc=Hebrew}]/u;
  /** These hold whatever other tests have left on the server. */
  const OTHERS_NAMES = ":is(#players, #games, #competitions, #running.list) bdi, #chooser";
  const ISOLATED = /\u2068.*?\u2069/g;
  /** @type {Set<string>} */
  const faults = new Set();
  const shown = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());

  /** @param {string} text */
  function checkWords(text) {
    if (/[{}]|undefined|NaN/.test(text)) faults.add(`unfilled: ${text}`);
    const rest = allowedLatin?.reduce((left, word) => left.replaceAll(word, ""), text);
    if (/[A-Za-z]{2}/.test(rest ?? "")) faults.add(`English: ${text}`);
  }

  /** @type {(node: Text, parent: Element) => void} */
  function checkText(node, parent) {
    const text = node.data;
    if (parent.closest(OTHERS_NAMES)) return;
    if (!parent.closest(".address, .code")) checkWords(text);
    if (USERS_TEXT.test(text)) {
      if (!parent.closest("bdi, [dir=auto]")) faults.add(`not isolated: ${text}`);
      // A long name may be cut short.
      return;
    }
    const range = document.createRange();
    range.selectNode(node);
    const { left, right } = range.getBoundingClientRect();
    for (let box = parent; box.parentElement; box = box.parentElement) {
      if (box.matches(".sheet")) break;
      const edges = box.getBoundingClientRect();
      if (edges.width > 0 && (left < edges.left - 1 || right > edges.right + 1))
        faults.add(`sticks out: ${text}`);
    }
    for (const word of parent.closest(".address")
      ? []
      : text.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const tops = [...range.getClientRects()].map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 8) faults.add(`broken: ${word[0]}`);
    }
  }

  /** @type {(field: Element, text: string, arrow: number) => void} */
  function checkFits(field, text, arrow) {
    const style = getComputedStyle(field);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d") ?? {}, {
      font: `${getComputedStyle(field, arrow ? null : "::placeholder").fontSize} ${style.fontFamily}`,
    });
    const room =
      field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
    if (pen instanceof OffscreenCanvasRenderingContext2D && pen.measureText(text).width > room + 1)
      faults.add(`clipped: ${text}`);
  }

  for (const element of shown("body *:not(select, option, textarea)"))
    for (const node of element.childNodes)
      if (node instanceof Text && node.data.trim()) checkText(node, element);
  for (const field of shown(`select:not(${OTHERS_NAMES})`)) {
    for (const { text, selected } of field.querySelectorAll("option")) {
      if (field.id !== "language") checkWords(text);
      if (USERS_TEXT.test(text.replace(ISOLATED, ""))) faults.add(`not isolated: ${text}`);
      // A menu of actions only ever shows its first line.
      if (!USERS_TEXT.test(text) && (selected || !field.matches(".menu")))
        checkFits(field, text, 20);
    }
  }
  for (const field of shown("[placeholder]"))
    checkFits(field, field.getAttribute("placeholder") ?? "", 0);
  for (const name of ["placeholder", "aria-label", "aria-description", "title", "alt"])
    for (const element of shown(`[${name}]`)) checkWords(element.getAttribute(name) ?? "");
  checkWords(document.title);
  for (const grid of shown(".tiles, .tile, .shape, #steps")) {
    const [first, second] = [...grid.children].map((part) => part.getBoundingClientRect());
    if (second && second.left < first.left) faults.add(`mirrored: ${grid.className}`);
  }
  return [...faults];
}
