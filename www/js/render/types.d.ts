// What a board needs to be drawn and handled.

import type { Layer, Spot } from "../../lib/pegboard.js";
import type { Colours } from "./colours.js";

export interface Backdrop {
  /** The visible area, in spots. A grid of N cells runs from -0.5 to N - 0.5. */
  top: number;
  left: number;
  height: number;
  width: number;
  /** Whether rows and columns are numbered in the margin. */
  numbered?: boolean;
  /** Whether spots are points (x, y) and not cells. */
  isPlane?: boolean;
  /** Whether its cells hold digits, and not pieces. A closed cell is then shaded, not crossed out. */
  hasDigits?: boolean;
  /** What a screen reader calls a spot, where that is more than its coordinates. */
  rename?(spot: Spot, coordinates: string): string;
  /** Paints under all layers. */
  paint?(pen: Pen): void;
  /** Paints over shading and colour, but under lines and pieces. */
  paintOver?(pen: Pen, layers: Layer[]): void;
  /** Replaces the round peg. */
  piece?(pen: Pen, x: number, y: number, role: "piece" | "pin" | "ghost", state: PieceState): void;
  /** The size of marks and labels in spots, where that is not 1. */
  markSize?: number;
}

/** The mark that lies on a piece, if any does. */
export type PieceState = "plain" | "active" | "conflict";

/** A moment of an animation. */
export interface Motion {
  /** Where the piece of a spot is, and how high above the board, from 0 to 1. */
  poseOf(spot: Spot): { place: Spot; lift: number };
  /** How much of a path's last stroke is drawn, from 0 to 1. */
  drawn: number;
}

/** Draws in CSS pixels. */
export interface Pen {
  context: CanvasRenderingContext2D;
  colours: Colours;
  /** Of the whole sheet, in pixels. */
  width: number;
  height: number;
  /** Multiplies the thickness of lines. */
  weight: number;
  /** In pixels. No text is smaller. */
  smallestType: number;
  /** Pixels from the backdrop's edge to the sheet's, at least. */
  margin: number;
  motion?: Motion;
  /** Pixels from one whole spot to the next. */
  unit: number;
  x(column: number): number;
  y(row: number): number;
  /** Rounds to a device pixel, for sharp edges. */
  snap(pixels: number): number;
}

/** Spots from a pointer are not rounded. The keyboard moves a cursor over whole ones. */
export interface Handlers {
  /** A click, a tap, or Enter or Space. */
  tap?(spot: Spot, event: { shiftKey: boolean; pointerType?: string }): void;
  /** Whether a drag from here moves something. Any other touch scrolls the page. */
  canGrab?(spot: Spot): boolean;
  drag?(from: Spot, to: Spot): void;
  /** `to` is missing where the drag was cancelled. */
  drop?(from: Spot, to: Spot | undefined): void;
  /** The pointer or the cursor has moved, or has left. */
  point?(spot: Spot | undefined, isCursor?: boolean): void;
  /** Any key on the board, as `keyOf` names it, before the shell's own. Returns whether it was used. */
  key?(key: string, cursor: Spot): boolean;
}
