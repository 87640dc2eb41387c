// Placing, removing and dragging points: one at a time, or a whole orbit of a symmetry.

import * as wasm from "../../../lib/pegboard.js";
import { cellAt, isSameCell } from "../../render/grid.js";
import { showError } from "../../shell/messages.js";

/** @import { Spot } from "../../../lib/pegboard.js" */
/** @import { Workbench } from "../../shell/workbench.js" */

/** @param {Workbench} bench */
export const sizeOf = (bench) => Number(bench.scene.settings.size);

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
  /** The class whose orbits it moves. */
  symmetry = "iden";
  /** @type {{ others: Spot[], start: Spot, at: Spot } | undefined} */
  dragged;
  #bench;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  /** @param {Spot} spot */
  hasPointAt(spot) {
    return holds(this.#points(), cellAt(spot, sizeOf(this.#bench)));
  }

  /** @param {Spot} cell */
  toggle(cell) {
    const others = without(this.#points(), this.#orbit(cell));
    this.#put(this.hasPointAt(cell) ? others : [...others, ...this.#orbit(cell)], "edit");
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
    const { start, at, others } = this.#follow(from, to ?? from);
    this.dragged = undefined;
    this.#bench.preview(undefined);
    if (!isSameCell(start, at)) this.#put([...others, ...this.#orbit(at)], "edit");
  }

  /**
   * A point stays on the last free cell that it passed over.
   * @param {Spot} from
   * @param {Spot} to
   */
  #follow(from, to) {
    const [start = from, cell] = [from, to].map((spot) => cellAt(spot, sizeOf(this.#bench)));
    this.dragged ??= { others: without(this.#points(), this.#orbit(start)), start, at: start };
    const { others } = this.dragged;
    if (cell && !this.#orbit(cell).some((image) => holds(others, image))) this.dragged.at = cell;
    return this.dragged;
  }

  #points() {
    return wasm.noThreePoints(sizeOf(this.#bench), this.#bench.editable);
  }

  /** @param {Spot} cell */
  #orbit(cell) {
    return wasm.noThreeOrbit(sizeOf(this.#bench), this.symmetry, ...cell);
  }

  /**
   * @param {Spot[]} cells
   * @param {"edit" | "preview"} how
   */
  #put(cells, how) {
    try {
      this.#bench[how](wasm.noThreePosition(sizeOf(this.#bench), cells));
    } catch (error) {
      showError(error);
    }
  }
}
