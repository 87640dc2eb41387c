// Undo and redo for one puzzle. Each step is a link.

const MOST_STEPS = 500;

export class UndoHistory {
  /** @type {string[]} */
  undo = [];
  /** @type {string[]} */
  redo = [];

  /** @param {string} link The next thing that Undo returns to. */
  remember(link) {
    if (this.undo.at(-1) !== link) this.undo.push(link);
    this.undo.splice(0, this.undo.length - MOST_STEPS);
    this.redo.length = 0;
  }

  /**
   * Gives the link to open, where there is one that differs from `here`.
   * @param {"undo" | "redo"} way
   * @param {string} here
   */
  travel(way, here) {
    const [from, to] = way === "undo" ? [this.undo, this.redo] : [this.redo, this.undo];
    while (from.at(-1) === here) from.pop();
    if (from.length > 0) to.push(here);
    return from.pop();
  }
}
