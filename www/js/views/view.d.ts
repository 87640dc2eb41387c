// What the shell expects of a puzzle's view. views/table.js lists them.

import type { Layer, Setup, Spot } from "../../lib/pegboard.js";
import type { Backdrop, Handlers } from "../render/types.js";
import type { Status } from "../state/mode.js";

export interface View {
  /**
   * The board under the layers, or nothing where the puzzle has none. It depends on its arguments
   * alone, so that any board can show any frame.
   */
  backdrop(setup: Setup, layers: Layer[]): Backdrop | undefined;
  /** Adds the puzzle's own controls, and gives the shell its handlers. */
  mount(host: Host): Editor;
}

export interface Host {
  /** In the toolbar over the board. There is room for about one button on a phone. */
  tools: HTMLElement;
  /** On the stage, under the board or in its place. */
  workspace: HTMLElement;
  /** Adds a tab of the puzzle's own, after the solver's. A link's `panel` opens it by its name. */
  addTab(name: string, title: string, ...content: Node[]): Tab;
  /** Aborted when the view is taken down. */
  signal: AbortSignal;
}

export interface Tab {
  readonly isOpen: boolean;
  open(): void;
}

export interface Editor extends Handlers {
  /** Called after every change; ask for it with `store.redraw()`. */
  show(): Shown;
  /** A key that is pressed away from the board, in no field. Returns whether it was used. */
  keyElsewhere?(key: string): boolean;
  /** Stands in for the verdict while the document has a draft. */
  draftStatus?(): Status;
  /** Stands in for it while the board shows something other than the document. */
  status?(): Status | undefined;
  /** The tab of its own that is open while no run has begun and nobody has asked for another. */
  leadingTab?(): string | undefined;
  /** What Clear does, where that is more than taking the pieces off. */
  clear?(): void;
  /** How to play, under the board. Its "click" becomes "tap" on a touch screen. */
  help: string;
  /** Follows the help where there is room, except in a challenge, which has no solvers. */
  solveHelp?: string;
  /** The same for the keyboard, once that is in use. */
  keys: string;
}

export interface Shown {
  layers: Layer[];
  /** Where the layers are of another board than the document's, as a counterexample is. */
  setup?: Setup;
  /** Over the board, such as "17 of 20". */
  score?: string;
  /** Under the board, in place of the help: about what the user points at. */
  hint?: string;
  /** The cell that keys write in. It is on the screen, and in no saved picture. */
  chosen?: Spot;
}
