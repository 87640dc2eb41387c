// Small pictures of boards, by symmetry class. Only the rows in view exist.

import * as wasm from "../../../lib/pegboard.js";
import { button, element } from "../../base/dom.js";
import { grouped } from "../../base/figures.js";
import { boardColours } from "../../render/colours.js";
import { circle } from "../../render/marks.js";

/** In pixels. A board's button is as wide, or a little wider. */
const ROW_HEIGHT = 100;
const HEADING_HEIGHT = 32;
const PICTURE_SIDE = 80;

/**
 * @param {number} size
 * @param {string} position
 */
function picture(size, position) {
  const side = Math.round(PICTURE_SIDE * devicePixelRatio);
  const canvas = element("canvas", { width: side, height: side });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const unit = side / size;
  context.fillStyle = boardColours().piece;
  for (const [row, column] of wasm.noThreePoints(size, position)) {
    circle(context, (column + 0.5) * unit, (row + 0.5) * unit, Math.max(1, 0.34 * unit));
    context.fill();
  }
  return canvas;
}

export class Gallery {
  #sheet = element("div");
  box = element(
    "div",
    { class: "gallery", role: "group", "aria-label": "Solutions", onscroll: () => this.#fill() },
    this.#sheet,
  );
  /** @type {{ collection: wasm.Collection, size: number } | undefined} */
  #source;
  /** @type {Map<string, HTMLElement>} They are kept while in view, and so is the keyboard's focus. */
  #items = new Map();
  #onOpen;

  /** @param {(position: string) => void} onOpen */
  constructor(onOpen) {
    this.#onOpen = onOpen;
    new ResizeObserver(() => this.#fill()).observe(this.box);
  }

  /**
   * @param {wasm.Collection | undefined} collection
   * @param {number} size
   */
  show(collection, size) {
    if (collection !== this.#source?.collection) {
      this.#items.clear();
      this.#sheet.replaceChildren();
    }
    this.#source = collection && { collection, size };
    this.#fill();
  }

  #fill() {
    const shelves = this.#source?.collection.shelves() ?? [];
    const from = this.box.scrollTop - ROW_HEIGHT;
    const to = this.box.scrollTop + this.box.clientHeight + ROW_HEIGHT;
    const across = Math.max(1, Math.floor(this.box.clientWidth / ROW_HEIGHT));
    /** @type {Map<string, HTMLElement>} */
    const wanted = new Map();
    /** @type {(name: string, top: number, make: () => HTMLElement) => void} */
    const put = (name, top, make) => {
      const key = `${boardColours().piece} ${across} ${name}`;
      const item = this.#items.get(key) ?? make();
      item.style.top = `${top}px`;
      wanted.set(key, item);
    };
    let top = 0;
    for (const shelf of shelves) {
      const title = `${shelf.class}: ${grouped(shelf.boards)}, or ${grouped(shelf.kinds)} up to symmetry`;
      put(title, top, () => element("h2", {}, title));
      top += HEADING_HEIGHT;
      const [first, last] = [from, to].map((edge) =>
        Math.max(0, Math.ceil((edge - top) / ROW_HEIGHT) * across),
      );
      for (let index = first; index < Math.min(last, shelf.boards); index++) {
        put(`${shelf.class} ${index}`, top + Math.floor(index / across) * ROW_HEIGHT, () =>
          this.#button(shelf.class, index, across),
        );
      }
      top += Math.ceil(shelf.boards / across) * ROW_HEIGHT;
    }
    for (const [key, item] of this.#items) if (!wanted.has(key)) item.remove();
    [...wanted.values()].forEach((item, index) => {
      if (!item.isConnected) this.#sheet.insertBefore(item, this.#sheet.children[index] ?? null);
    });
    this.#items = wanted;
    this.#sheet.style.height = `${top}px`;
    this.box.hidden = top === 0;
  }

  /**
   * @param {string} shelf
   * @param {number} index
   * @param {number} across
   */
  #button(shelf, index, across) {
    const position = this.#source?.collection.position(shelf, index) ?? "";
    const name = `Open ${shelf} board ${index + 1}`;
    const made = button(picture(this.#source?.size ?? 0, position), () => this.#onOpen(position), {
      class: "on-board",
      "aria-label": name,
    });
    made.style.left = `${((index % across) * 100) / across}%`;
    made.style.width = `calc(${100 / across}% - 6px)`;
    return made;
  }
}
