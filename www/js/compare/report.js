// What an experiment and a rerun both show: their progress, a table, the findings and the method.

import { button, div, element, group, muted, setText, tableRow } from "../base/dom.js";
import { grouped } from "../base/figures.js";

/**
 * @param {string[]} titles
 * @param {string[][]} rows
 */
export function tableOf(titles, rows) {
  const heads = titles.map((title) => element("th", { scope: "col" }, title));
  const head = element("thead", {}, element("tr", {}, ...heads));
  return element("table", {}, head, element("tbody", {}, ...rows.map(tableRow)));
}

/** @param {...Node} table */
export const tableBox = (...table) => group("Results", "card results", ...table);

export class ReportParts {
  table = tableBox();
  findings = element("ul", { class: "stack findings" });
  method = muted();
  #bar = element("progress", { "aria-label": "Progress" });
  #count = element("span", { class: "muted" });

  /** @param {() => void} cancel */
  constructor(cancel) {
    this.progress = div("buttons progress", this.#bar, button("Cancel", cancel), this.#count);
  }

  /**
   * @param {HTMLTableElement} table
   * @param {string[]} findings
   * @param {string} method
   */
  show(table, findings, method) {
    this.table.replaceChildren(table);
    this.findings.replaceChildren(...findings.map((text) => element("li", {}, text)));
    setText(this.method, method);
  }

  /** @param {{ done: number, total: number }} trials */
  showProgress({ done, total }) {
    Object.assign(this.#bar, { max: total, value: done });
    setText(this.#count, `${grouped(done)} of ${grouped(total)} trials`);
  }
}
