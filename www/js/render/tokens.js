// A tokens layer as a scrolling list. Only the rows in view exist, so a long list stays smooth.

import { div, element } from "../base/dom.js";
import { token } from "./parts.js";
import { wholeCopies } from "./whole.js";

/** @import { TokenRow } from "../../lib/pegboard.js" */

const ROW_REM = 1.5;
const SPARE_ROWS = 4;

/**
 * @param {TokenRow} row
 * @param {number} index
 */
function rowElement({ head, tokens, tail, tone }, index) {
  const made = element(
    "div",
    { class: "row token-row", "data-tone": tone },
    element("span", { class: "head" }, head),
    ...tokens.map(token),
    element("span", { class: "tail" }, tail),
  );
  made.style.top = `${index * ROW_REM}rem`;
  return made;
}

/** @returns {import("./panels.js").Panel} */
export function tokens() {
  /** @type {TokenRow[]} */
  let rows = [];
  let followed = -1;
  const sheet = element("div");
  const rowHeight = () => sheet.offsetHeight / rows.length || 1;
  const fill = () => {
    const first = Math.max(0, Math.floor(body.scrollTop / rowHeight()) - SPARE_ROWS);
    const visible = rows.slice(
      first,
      first + Math.ceil(body.clientHeight / rowHeight()) + 2 * SPARE_ROWS,
    );
    sheet.replaceChildren(...visible.map((row, offset) => rowElement(row, first + offset)));
  };
  const body = element(
    "div",
    { class: "tokens", tabindex: 0, role: "group", onscroll: fill },
    sheet,
  );
  const reveal = (/** @type {number} */ row) => {
    const offset = row * rowHeight() - body.scrollTop;
    if (row >= 0 && (offset < 0 || offset + rowHeight() > body.clientHeight))
      body.scrollTop += offset - body.clientHeight / 2;
  };
  const sizes = new ResizeObserver(() => {
    reveal(followed);
    fill();
  });
  sizes.observe(body);
  wholeCopies.set(body, () => {
    const whole = /** @type {HTMLElement} */ (sheet.cloneNode());
    whole.append(...rows.map(rowElement));
    return div("tokens", whole);
  });

  const show = (/** @type {{ title: string, rows: TokenRow[] }} */ layer) => {
    if (rows === layer.rows) return;
    rows = layer.rows;
    body.ariaLabel = layer.title;
    sheet.style.height = `${rows.length * ROW_REM}rem`;
    sheet.style.setProperty(
      "--head-width",
      `${rows.reduce((most, row) => Math.max(most, row.head.length), 0)}ch`,
    );
    const rowIn = (/** @type {string} */ tone) => rows.findIndex((row) => row.tone === tone);
    const active = rowIn("active") < 0 ? rowIn("bad") : rowIn("active");
    if (active !== followed) reveal(active);
    followed = active;
    fill();
  };
  return { body, show, close: () => sizes.disconnect() };
}
