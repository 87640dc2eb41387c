// What the store and the shell ask of a mode. modes/table.js lists them.

import type { EventKind, Frame, Setup, Spot, Watch } from "../../lib/pegboard.js";
import type { Doc } from "./document.js";
import type { Player } from "./player.js";
import type { RunFrame } from "./tracks.js";

export type Status = [text: string, tone: "plain" | "good" | "bad" | "ended"];

/** A lesson is one of these, and goes with any of the others. */
export interface Companion {
  /** Mends a document that came from a link. It may add to what the user is told. */
  admit?(doc: Doc, arrival: Arrival): Doc;
  /** Takes its place on the page. The signal is aborted when it is left. */
  enter?(signal: AbortSignal): void;
  /** A document has been committed. Whatever ran for the one before must stop. */
  load?(doc: Doc): void;
  draw?(): void;
  /** Stores what the document does not hold. It is called before each commit, too. */
  save?(doc: Doc): void;
}

export interface Mode extends Companion {
  status(): Status;
  /** What the player's buttons drive, where anything runs. */
  driver?: Driver;
  /** Whether the setup's pieces are given by a task. Otherwise they are the user's own. */
  hasTask?: boolean;
  /** Whether it has a stage of its own, in the single board's place. */
  hidesBoard?: boolean;
  /** What an edit leads to, where that is not simply the proposed setup. */
  edit?(doc: Doc, proposed: Setup): Doc;
}

export interface Driver {
  readonly isPlaying: boolean;
  solve(): void;
  pause(): void;
  reset(): void;
  step?(): void;
  /** Serves Back, the timeline and the speed, where there are steps to move through. */
  player?: Controls;
  /** The user points at a spot, of which a solver may say more. */
  pointAt?(spot: Spot | undefined): void;
  /** Where it is one solver that runs, its search can be looked into and steered. */
  search?: Search;
}

export interface Search {
  /** The run's own frame, whatever is previewed. */
  readonly frame: RunFrame | undefined;
  /** Says what the page shows of the search. Frames then bring that along. */
  watch(watch: Watch): void;
  /** Shows another step for a look, or ends the look. */
  preview(total: number | undefined): void;
  runTo(kind: EventKind, backwards: boolean): void;
  /** Whether You choose is on. */
  readonly isSteered: boolean;
  steer(isOn: boolean): void;
  /** Takes one of the frame's options, by its key. */
  choose(key: string): void;
  /** Goes to a step and, if You choose is on, takes the option there that has these words. */
  tryAt(total: number, words: string): void;
  /** The latest choice that the run has passed, if there is one. */
  readonly lastChoice: Setup["choices"][number] | undefined;
  takeBack(): void;
}

/** All of a player that does not depend on what its frames show. */
type Controls = Pick<Player<Frame>, "isSeeking" | "canGoBack" | "timeline" | "back" | "scrub">;

export interface Arrival {
  /** Every link that the page writes has a seed. One without was written by hand. */
  hasSeed: boolean;
  /** Whether Undo or Redo brings it. */
  isTravel: boolean;
  errors: string[];
  notes: string[];
}
