// The clause families beside the board. A cell lights its clauses, and a clause its cells.

import * as wasm from "../../../lib/pegboard.js";
import { button, buttonRow, div, element, muted, setAvailable, setText } from "../../base/dom.js";
import { cellName, grouped } from "../../base/figures.js";
import { amend } from "../../state/actions.js";
import { store } from "../../state/store.js";
import { lit } from "../shared/common.js";
import { copyIntoEditor } from "../shared/encoding.js";
import { typeset } from "../shared/typeset.js";

/** @import { ClauseEntry, FamilyEntry, Layer, Spot } from "../../../lib/pegboard.js" */

const PAGE = 60;
const PRIMER =
  "A clause holds where one of its parts is true: ∨ is or, and ¬ is not. " +
  "The solver must make every clause hold. Switch a family off to see what it then gets away with, or copy it to Your clauses and change it.";
const HELPERS = " The helpers r, c, f and g say that a line has had a queen so far.";
const NOT_IN_USE = "Not in use: Solve runs your own clauses. ";

export class Families {
  /** @type {wasm.QueensClauses | undefined} */
  #clauses;
  #link = "";
  /** @type {FamilyEntry[]} */
  #families = [];
  #family = 0;
  /** @type {Spot | undefined} The cell whose clauses are listed in place of a family's. */
  #cell;
  /** @type {Spot | undefined} */
  #pointed;
  #page = 0;
  #listed = "";
  /** @type {Spot[]} The cells of the clause that the user points at. */
  #lit = [];

  #heading = element("h2");
  #primer = muted();
  #rows = element("div");
  #caption = element("span", { class: "muted" });
  #list = element("div", { class: "chips clause-list", role: "group", "aria-label": "Clauses" });
  #turners = [-1, 1].map((by) =>
    button(by < 0 ? "‹" : "›", (event) => this.#turn(event, by), {
      "aria-label": by < 0 ? "Earlier clauses" : "Later clauses",
    }),
  );
  #copyOne = button("Copy this family", () => this.#copy([this.#families[this.#family]]));
  #copyAll = button("Copy all", () =>
    this.#copy(this.#families.filter((_, index) => this.#isOn(index))),
  );
  panel = element(
    "div",
    { id: "families" },
    this.#heading,
    this.#rows,
    div(
      "listing",
      buttonRow(this.#copyOne, this.#copyAll),
      div("buttons pager", this.#turners[0], this.#caption, this.#turners[1]),
      this.#list,
    ),
    this.#primer,
  );

  /**
   * Brings the panel up to date, and gives the layers that it adds to the board.
   * @param {Spot | undefined} pointed
   * @returns {Layer[]}
   */
  show(pointed) {
    const { link, settings, refusal } = store.setup;
    this.panel.hidden = !("encoding" in settings) || refusal !== undefined;
    if (this.panel.hidden) return [];
    if (link !== this.#link) this.#load(link);
    // The list stays when the pointer leaves the board, so that it can be reached.
    if (pointed && `${pointed}` !== `${this.#pointed}`) [this.#cell, this.#page] = [pointed, 0];
    this.#pointed = pointed;
    if (this.#cell?.some((index) => index >= Number(settings.size))) this.#cell = undefined;
    const key = [link, this.#family, this.#cell, this.#page].join();
    if (key !== this.#listed) this.#fill();
    this.#listed = key;
    return lit(this.#lit);
  }

  /** @param {string} link */
  #load(link) {
    this.#clauses = new wasm.QueensClauses(store.setup);
    [this.#link, this.#families, this.#page] = [link, this.#clauses.families(), 0];
    if (this.#rows.children.length === 0) {
      this.#rows.append(...this.#families.map((family, index) => this.#row(family, index)));
    }
    const used = this.#families.filter((_, index) => this.#isOn(index));
    const total = used.reduce((sum, { count }) => sum + count, 0);
    const key = element("span", { class: "muted" }, "p[i,j]: queen on (i, j)");
    const aside = store.setup.settings.clauses ? NOT_IN_USE : "";
    this.#heading.replaceChildren(`${aside}${grouped(total)} clauses `, key);
    setText(this.#primer, PRIMER + (store.setup.settings.encoding === "compact" ? HELPERS : ""));
  }

  /**
   * @param {FamilyEntry} family
   * @param {number} index
   */
  #row({ setting, title }, index) {
    const onchange = () => amend(setting, `${box.checked}`);
    const box = element("input", { type: "checkbox", "aria-label": `Use: ${title}`, onchange });
    const choose = button("", () => {
      [this.#family, this.#cell, this.#page] = [index, undefined, 0];
      store.redraw();
    });
    choose.append(element("span", {}, title), element("span"), element("span"));
    return element("div", { class: "family" }, box, choose);
  }

  #fill() {
    const [cell, first] = [this.#cell, this.#page * PAGE];
    const naming = cell && this.#clauses?.naming(...cell);
    this.#families.forEach(({ count, scripts }, index) => {
      const row = this.#rows.children[index];
      const [box, choose] = /** @type {[HTMLInputElement, HTMLElement]} */ ([...row.children]);
      const named = naming?.filter(({ family }) => family === index).length;
      box.checked = this.#isOn(index);
      choose.ariaPressed = `${!cell && index === this.#family}`;
      choose.children[1].textContent = `${named ? `${named} of ` : ""}${grouped(count)}`;
      choose.children[2].replaceWith(typeset(scripts));
      row.classList.toggle("lit", Boolean(named));
    });

    const count = naming?.length ?? this.#families[this.#family].count;
    const shown =
      naming?.slice(first, first + PAGE) ?? this.#clauses?.page(this.#family, first, PAGE);
    const range =
      count > PAGE ? `${grouped(first + 1)} to ${grouped(Math.min(count, first + PAGE))} of ` : "";
    const subject = cell ? `with ${cellName(cell)}` : "in this family";
    setText(this.#caption, `${range}${grouped(count)} ${subject}`);
    setAvailable(this.#turners[0], first > 0);
    setAvailable(this.#turners[1], first + PAGE < count);
    this.#copyOne.hidden = Boolean(cell) || !this.#families[this.#family].formula;
    this.#lit = [];
    this.#list.classList.toggle("lit", Boolean(cell));
    this.#list.replaceChildren(...(shown ?? []).map((clause) => this.#chip(clause)));
  }

  /** @param {ClauseEntry} clause */
  #chip({ text, cells, family }) {
    const light = (/** @type {Spot[]} */ spots) => () => {
      this.#lit = spots;
      store.redraw();
    };
    const chip = button(text, light(cells), this.#isOn(family) ? {} : { class: "off" });
    chip.onmouseenter = chip.onfocus = light(cells);
    chip.onmouseleave = chip.onblur = light([]);
    return chip;
  }

  /**
   * @param {MouseEvent} event
   * @param {number} by
   */
  #turn({ currentTarget }, by) {
    if (/** @type {HTMLElement} */ (currentTarget).ariaDisabled === "true") return;
    this.#page += by;
    store.redraw();
  }

  /** @param {FamilyEntry[]} families The placed queens need no formula: they are added anyway. */
  #copy(families) {
    const written = families.filter(({ formula }) => formula);
    copyIntoEditor(written.map(({ title, formula }) => `# ${title}\n${formula}`).join("\n"));
  }

  /** @param {number} family */
  #isOn(family) {
    return store.setup.settings[this.#families[family].setting] === "true";
  }
}
