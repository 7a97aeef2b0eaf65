// "Have a code?", which also takes a link or a text with a design's code in it.

import { pageAddress } from "./address.js";
import { byId, onSubmit, typed } from "./dom.js";
import { designs } from "./offers.js";

const field = typed("code", HTMLInputElement);

/**
 * Where on this server a link to a page leads, since one server may have several addresses.
 * Null for anything else, and for a link with a code, which the server reads.
 * @param {string} text
 */
function destinationOf(text) {
  const [, query = "", hash = ""] = text.match(/^[^?#]*(\?[^#]*)?(#.*)?$/s) ?? [];
  const parameters = Object.fromEntries(new URLSearchParams(query));
  if (/^#(key|watch)=/.test(hash)) return pageAddress("./", parameters, hash);
  return text.includes("/competition?") ? pageAddress("competition", parameters, hash) : null;
}

/** @param {(code: string) => void} enter */
export function takeCodes(enter) {
  onSubmit("enter", async () => {
    const text = field.value.trim();
    const destination = destinationOf(text);
    if (destination) location.assign(destination);
    else if (text.includes("#code=") || !/game\d+-/i.test(text)) enter(text);
    else if (await designs.add(text)) {
      field.value = "";
      byId("friendly").scrollIntoView();
    }
  });
}
