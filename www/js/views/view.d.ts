// What the shell expects of `views/<puzzle>/view.js`.

import type { Layer, Scene } from "../../lib/pegboard.js";
import type { Workbench } from "../bench/workbench.js";
import type { Ground, Handlers } from "../render/types.js";

export interface View {
  /**
   * The board under the layers, or nothing where the puzzle has none. It depends on its arguments
   * alone, so that any board can show any frame.
   */
  ground(scene: Scene, position: string, layers: Layer[]): Ground | undefined;
  /** Adds the puzzle's own controls, and gives the shell its handlers. */
  mount(host: Host): Editor;
}

export interface Host {
  bench: Workbench;
  /** In the toolbar over the board. There is room for about one button on a phone. */
  tools: HTMLElement;
  /** On the stage, under the board or in its place. */
  workspace: HTMLElement;
  /** Beside the board, under the solver's panels. */
  extras: HTMLElement;
  /** Aborted when the view is taken down. */
  signal: AbortSignal;
}

export interface Editor extends Handlers {
  /** Called after every change; ask for it with `bench.changed()`. */
  show(): Shown;
  /** Stands in for the verdict while the user sees something other than the bench's position. */
  status?: string;
  /** How to play, under the board. */
  help: string;
  /** Follows the help, except in a challenge, which has no solvers. */
  solveHelp?: string;
  /** The same for the keyboard, once that is in use. */
  keys: string;
}

export interface Shown {
  layers: Layer[];
  /** Over the board, such as "17 of 20". */
  score?: string;
  /** Under the board, in place of the help: about what the user points at. */
  hint?: string;
}
