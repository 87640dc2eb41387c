// Each statement of a formula, typeset. It opens to list its clauses, a page at a time.

import { button, div, element, group, setAvailable } from "../../base/dom.js";
import { counted, grouped } from "../../base/figures.js";
import { store } from "../../state/store.js";
import { typeset } from "./typeset.js";

/** @import { ListedClause, Outline, Spot, StatementEntry } from "../../../lib/pegboard.js" */
/** @typedef {{ entry: number, cells: Spot[], words?: string }} Pointed */
/** @typedef {(entry: number, first: number, count: number) => Promise<ListedClause[] | undefined>} Pages */

const PAGE = 24;

export class Statements {
  box = group("Statements", "statements");
  /** @type {Pointed | undefined} */
  pointed;
  #pages;

  /** @param {Pages} pages */
  constructor(pages) {
    this.#pages = pages;
  }

  /** @param {Outline | undefined} outline */
  fill(outline) {
    this.pointed = undefined;
    const { statements = [], lines = [] } = outline ?? {};
    this.box.replaceChildren(...statements.map((it, entry) => this.#row(it, entry, lines[entry])));
  }

  /** @param {number[]} blamed The last entry stands for all later statements. */
  blame(blamed) {
    [...this.box.children].forEach((row, entry, { length }) => {
      const isBlamed = blamed.some((it) => Math.min(it, length - 1) === entry);
      row.classList.toggle("blamed", isBlamed);
    });
  }

  /**
   * @param {StatementEntry} statement
   * @param {number} entry
   * @param {number[] | undefined} lines
   */
  #row({ scripts, count, cells }, entry, lines) {
    const summary = element(
      "summary",
      {},
      element("span", { class: "line muted" }, `${lines?.[0] ?? ""}`),
      typeset(scripts),
      element("span", { class: "muted" }, counted(count, "clause")),
    );
    const listing = div("clauses");
    const ontoggle = () => row.open && this.#list(listing, entry, count);
    const row = element("details", { ontoggle }, this.#lights(summary, { entry, cells }), listing);
    return row;
  }

  /**
   * @param {HTMLElement} listing
   * @param {number} entry
   * @param {number} count
   */
  #list(listing, entry, count) {
    let first = 0;
    const [caption, list] = [element("span", { class: "muted" }), group("Its clauses", "chips")];
    const turn = async (/** @type {number} */ by) => {
      if (first + by < 0 || first + by >= count) return;
      first += by;
      const [asked, clauses = []] = [first, await this.#pages(entry, first, PAGE)];
      if (asked !== first) return;
      caption.textContent = `${grouped(first + 1)} to ${grouped(first + clauses.length)} of ${grouped(count)}`;
      setAvailable(earlier, first > 0);
      setAvailable(later, first + PAGE < count);
      const chip = (/** @type {ListedClause} */ { text, ...meaning }) =>
        this.#lights(element("button", { type: "button" }, text), { entry, ...meaning });
      list.replaceChildren(...clauses.map(chip));
    };
    const earlier = button("‹", () => turn(-PAGE), { "aria-label": "Earlier clauses" });
    const later = button("›", () => turn(PAGE), { "aria-label": "Later clauses" });
    listing.replaceChildren(
      count > PAGE ? div("buttons pager", earlier, caption, later) : "",
      list,
    );
    turn(0);
  }

  /**
   * @param {HTMLElement} target
   * @param {Pointed} pointed
   */
  #lights(target, pointed) {
    const point = (/** @type {Pointed | undefined} */ it) => () => {
      if (!it && this.pointed !== pointed) return;
      this.pointed = it;
      store.redraw();
    };
    target.onmouseenter = target.onfocus = point(pointed);
    target.onmouseleave = target.onblur = point(undefined);
    return target;
  }
}
