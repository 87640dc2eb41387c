// Placing, removing and dragging like pieces on a grid: one at a time, or a whole orbit.

import { attempt } from "../../base/messages.js";
import { cellAt, isSameCell } from "../../render/grid.js";
import { edit, propose } from "../../state/actions.js";
import { store } from "../../state/store.js";
import { editStart, isEraser } from "./common.js";

/** @import { Spot } from "../../../lib/pegboard.js" */
/** @import { Handlers } from "../../render/types.js" */

/**
 * @typedef {object} Rules
 * @property {(size: number, position: string) => Spot[]} cells
 * @property {(size: number, cells: Spot[]) => string} position
 * @property {(size: number, cell: Spot) => Spot[]} [orbit] The cells that go together with one.
 */

/**
 * @param {Spot[]} cells
 * @param {Spot | undefined} cell
 */
export const holds = (cells, cell) => cells.some((other) => isSameCell(other, cell));

/**
 * @param {Spot[]} cells
 * @param {Spot[]} unwanted
 */
export const without = (cells, unwanted) => cells.filter((cell) => !holds(unwanted, cell));

export class Hand {
  /** @type {Spot | undefined} */
  #pointed;
  /** @type {{ others: Spot[], start: Spot, at: Spot } | undefined} */
  dragged;
  #rules;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  /** The cell of the piece in hand, or else the one that is pointed at. */
  get cell() {
    return cellAt(this.dragged?.at ?? this.#pointed, store.size);
  }

  /** The pieces that are drawn as the user's own. */
  get pins() {
    if (!this.dragged || store.mode.hasTask) return store.setup.given;
    const cells = this.#rules.cells(store.size, store.position);
    return this.#rules.position(store.size, without(cells, this.#loose(this.dragged)));
  }

  /** @type {Required<Handlers>} */
  handlers = {
    tap: (spot) => {
      const cell = cellAt(spot, store.size);
      if (cell) this.#toggle(cell);
    },

    canGrab: (spot) => this.#hasPieceAt(spot),

    drag: (from, to) => {
      const before = this.dragged?.at;
      const { at, others } = this.#follow(from, to);
      if (!isSameCell(before, at))
        attempt(() =>
          store.preview(this.#rules.position(store.size, [...others, ...this.#orbit(at)])),
        );
    },

    drop: (from, to) => {
      const moved = to && this.#follow(from, to);
      [this.dragged, this.#pointed] = [undefined, moved?.at];
      store.preview(undefined);
      if (moved && !isSameCell(moved.start, moved.at))
        this.#put([...moved.others, ...this.#orbit(moved.at)], this.#loose(moved));
    },

    point: (spot) => {
      const before = this.#pointed;
      this.#pointed = cellAt(spot, store.size);
      if (!isSameCell(before, this.#pointed)) store.redraw();
    },

    key: (key, cursor) => {
      const removes = isEraser(key) && this.#hasPieceAt(cursor);
      if (removes) this.#toggle(cursor);
      return removes;
    },
  };

  /** @param {Spot} spot */
  #hasPieceAt(spot) {
    return holds(this.#pieces(), cellAt(spot, store.size));
  }

  /** @param {Spot} cell */
  #toggle(cell) {
    const others = without(this.#pieces(), this.#orbit(cell));
    this.#put(this.#hasPieceAt(cell) ? others : [...others, ...this.#orbit(cell)], this.#loose());
  }

  /**
   * A piece stays on the last free cell that it passed over.
   * @param {Spot} from
   * @param {Spot} to
   */
  #follow(from, to) {
    const [start = from, cell] = [from, to].map((spot) => cellAt(spot, store.size));
    this.dragged ??= { others: without(this.#pieces(), this.#orbit(start)), start, at: start };
    const { others } = this.dragged;
    if (cell && !this.#orbit(cell).some((image) => holds(others, image))) this.dragged.at = cell;
    return this.dragged;
  }

  #pieces() {
    return this.#rules.cells(store.size, editStart());
  }

  /** @param {Spot} cell */
  #orbit(cell) {
    return this.#rules.orbit?.(store.size, cell) ?? [cell];
  }

  /**
   * The pieces that are nobody's pins, such as those that a puzzle opens with. They stay so when
   * they are dragged. The pieces of a solution do not: an edit takes those over.
   * @param {{ start: Spot, at: Spot }} [move]
   */
  #loose(move) {
    const { doc, setup, mode, size } = store;
    if (mode.hasTask || doc.hand === setup.given || setup.check(doc.hand).complete) return [];
    const loose = without(this.#rules.cells(size, doc.hand), this.#rules.cells(size, setup.given));
    return move && holds(loose, move.start) ? [...loose, ...this.#orbit(move.at)] : loose;
  }

  /**
   * @param {Spot[]} cells
   * @param {Spot[]} loose
   */
  #put(cells, loose) {
    attempt(() => {
      const [shown, pins] = [cells, without(cells, loose)].map((it) =>
        this.#rules.position(store.size, it),
      );
      if (shown === pins) edit(pins);
      else propose((setup) => setup.amended("given", pins), { shown });
    });
  }
}
