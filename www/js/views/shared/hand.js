// Placing, removing and dragging like pieces on a grid: one at a time, or a whole orbit.

import { showError } from "../../base/messages.js";
import { cellAt, isSameCell } from "../../render/grid.js";
import { sizeOf } from "./common.js";

/** @import { Spot } from "../../../lib/pegboard.js" */
/** @import { Workbench } from "../../bench/workbench.js" */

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
  /** @type {{ others: Spot[], start: Spot, at: Spot } | undefined} */
  dragged;
  #bench;
  #rules;

  /**
   * @param {Workbench} bench
   * @param {Rules} rules
   */
  constructor(bench, rules) {
    this.#rules = rules;
    this.#bench = bench;
  }

  /** @param {Spot} spot */
  hasPieceAt(spot) {
    return holds(this.#pieces(), cellAt(spot, sizeOf(this.#bench)));
  }

  /** @param {Spot} cell */
  toggle(cell) {
    const others = without(this.#pieces(), this.#orbit(cell));
    this.#put(this.hasPieceAt(cell) ? others : [...others, ...this.#orbit(cell)], "edit");
  }

  /**
   * @param {Spot} from
   * @param {Spot} to
   */
  drag(from, to) {
    const before = this.dragged?.at;
    const { at, others } = this.#follow(from, to);
    if (!isSameCell(before, at)) this.#put([...others, ...this.#orbit(at)], "preview");
  }

  /**
   * @param {Spot} from
   * @param {Spot | undefined} to
   */
  drop(from, to) {
    const moved = to && this.#follow(from, to);
    this.dragged = undefined;
    this.#bench.preview(undefined);
    if (moved && !isSameCell(moved.start, moved.at))
      this.#put([...moved.others, ...this.#orbit(moved.at)], "edit");
  }

  /**
   * A piece stays on the last free cell that it passed over.
   * @param {Spot} from
   * @param {Spot} to
   */
  #follow(from, to) {
    const [start = from, cell] = [from, to].map((spot) => cellAt(spot, sizeOf(this.#bench)));
    this.dragged ??= { others: without(this.#pieces(), this.#orbit(start)), start, at: start };
    const { others } = this.dragged;
    if (cell && !this.#orbit(cell).some((image) => holds(others, image))) this.dragged.at = cell;
    return this.dragged;
  }

  #pieces() {
    return this.#rules.cells(sizeOf(this.#bench), this.#bench.editable);
  }

  /** @param {Spot} cell */
  #orbit(cell) {
    return this.#rules.orbit?.(sizeOf(this.#bench), cell) ?? [cell];
  }

  /**
   * @param {Spot[]} cells
   * @param {"edit" | "preview"} how
   */
  #put(cells, how) {
    try {
      this.#bench[how](this.#rules.position(sizeOf(this.#bench), cells));
    } catch (error) {
      showError(error);
    }
  }
}
