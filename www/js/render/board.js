// A canvas that fits a backdrop into its box, stays sharp at any pixel ratio, and zooms.

import { button, element } from "../base/dom.js";
import { boardColours, onThemeChange } from "./colours.js";
import { FlashGuard } from "./flashes.js";
import { cheer, moveBetween, reducedMotion } from "./motion.js";
import { paintPicture, placeOn, SMALLEST_TYPE } from "./picture.js";
import { placesOn, readingOrder } from "./words.js";

/** @import { Layer, Spot } from "../../lib/pegboard.js" */
/** @import { Backdrop, Pen } from "./types.js" */

/** Cells smaller than this, in pixels, are hard to hit, and the board offers to zoom. */
const COMFORTABLE_UNIT = 15;
/** In cells. A larger board takes too long to paint for every frame of an animation. */
const LARGEST_ANIMATED = 40;
/** In milliseconds. A run whose pictures come sooner is motion enough, and more could flash. */
const SHORTEST_REST = 300;

/** @type {WeakMap<Element, Board>} */
const boards = new WeakMap();

/** @param {Element} box */
export const boardOf = (box) => boards.get(box);

/** The style `--line-weight` on its box thickens its lines, and `--smallest-type` enlarges its text. */
export class Board {
  canvas = element("canvas");
  /** @type {Backdrop | undefined} */
  backdrop;
  /** @type {Spot | undefined} The keyboard's place, drawn while it is in use. */
  cursor;
  /** @type {Spot | undefined} The cell that keys write in, where a puzzle has one. */
  chosen;
  /** @type {Layer[]} */
  layers = [];
  #guard = new FlashGuard();
  #heldBack = 0;
  /** @type {(import("./motion.js").Animation & { start: number }) | undefined} */
  #animation;
  #nextFrame = 0;
  #last = { shownAt: 0, isSolved: false };
  #box;
  #zoom = 1;
  #ratio = 0;
  #placement = { unit: 1, left: 0, top: 0, margin: 0 };
  // The canvas keeps the window's size. The browser scrolls a larger, empty extent beneath it.
  #extent = element("div", {}, this.canvas);
  #window = element("div", { class: "board-window", onscroll: () => this.#redraw() }, this.#extent);
  #zoomButtons = element(
    "div",
    { class: "row board-zoom", hidden: true },
    button("+", () => this.zoomBy(2), { "aria-label": "Zoom in" }),
    button("−", () => this.zoomBy(0.5), { "aria-label": "Zoom out" }),
  );

  /**
   * @param {HTMLElement} box
   * @param {AbortSignal} [signal] Ends the board's life.
   */
  constructor(box, signal) {
    this.#box = box;
    box.classList.add("board", "on-board");
    box.append(this.#window, this.#zoomButtons);
    boards.set(box, this);
    const sizes = new ResizeObserver(() => this.#redraw());
    sizes.observe(box);
    onThemeChange(() => this.#redraw(), signal);
    // No event reliably tells of a move to a screen with another pixel ratio.
    const watch = setInterval(() => devicePixelRatio !== this.#ratio && this.#redraw(), 300);
    signal?.addEventListener("abort", () => {
      clearInterval(watch);
      clearTimeout(this.#heldBack);
      cancelAnimationFrame(this.#nextFrame);
      sizes.disconnect();
    });
  }

  /**
   * A picture that would make the board flash comes a moment later, unless another overtakes it.
   * @param {Backdrop} backdrop
   * @param {Layer[]} layers
   * @param {{ atOnce?: boolean, isSolved?: boolean, onShown?: () => void }} options `atOnce` is for
   * the answer to a single action of the user's.
   */
  show(backdrop, layers, { atOnce = false, isSolved = false, onShown } = {}) {
    clearTimeout(this.#heldBack);
    const delay = atOnce ? 0 : this.#delayFor(backdrop, layers);
    if (delay > 0) {
      this.#heldBack = window.setTimeout(
        () => this.show(backdrop, layers, { isSolved, onShown }),
        Math.ceil(delay),
      );
      return;
    }
    this.#animate(backdrop, layers, atOnce, isSolved);
    if (backdrop.width !== this.backdrop?.width) this.#setZoom(1);
    this.backdrop = backdrop;
    this.layers = layers;
    this.#redraw();
    onShown?.();
  }

  /** @param {string} name Makes it a picture to a screen reader, for a board that nobody edits. */
  describe(name) {
    Object.assign(this.canvas, { role: "img", ariaLabel: name });
  }

  /** @type {(backdrop: Backdrop, layers: Layer[], atOnce: boolean, isSolved: boolean) => void} */
  #animate(backdrop, layers, atOnce, isSolved) {
    const [start, last] = [performance.now(), this.#last];
    this.#last = { shownAt: start, isSolved };
    const isSame = backdrop.isPlane
      ? this.backdrop?.isPlane
      : backdrop.width === this.backdrop?.width;
    const isSmall = backdrop.isPlane || backdrop.width <= LARGEST_ANIMATED;
    const isHurried = !atOnce && start - last.shownAt < SHORTEST_REST;
    if (!isSame || !isSmall || isHurried || reducedMotion.matches) {
      this.#animation = undefined;
      return;
    }
    const next =
      isSolved && !last.isSolved ? cheer(backdrop) : moveBetween(this.layers, layers, backdrop);
    if (next) this.#animation = { ...next, start };
  }

  /** The present moment of the animation, which asks for the next one until it is over. */
  #motion() {
    cancelAnimationFrame(this.#nextFrame);
    const animation = this.#animation;
    const share = animation ? (performance.now() - animation.start) / animation.milliseconds : 1;
    // For tests and tools that wait for a still picture.
    this.canvas.toggleAttribute("data-moving", share < 1);
    if (share >= 1) return undefined;
    this.#nextFrame = requestAnimationFrame(() => this.#redraw());
    return animation?.at(share);
  }

  #redraw() {
    const { backdrop, canvas } = this;
    const room = Math.min(this.#box.clientWidth, this.#box.clientHeight);
    this.#zoomButtons.hidden =
      !backdrop?.numbered || room / (backdrop.width + 1) >= COMFORTABLE_UNIT;
    const sheet = { ...this.#sheet(), motion: this.#motion() };
    const { width, height, ratio } = sheet;
    const context = canvas.getContext("2d");
    if (!backdrop || !context || width === 0 || height === 0) return;
    this.#ratio = ratio;
    const [pixelWidth, pixelHeight] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== pixelWidth || canvas.height !== pixelHeight) {
      Object.assign(canvas, { width: pixelWidth, height: pixelHeight });
    }
    Object.assign(canvas.style, {
      width: `${pixelWidth / ratio}px`,
      height: `${pixelHeight / ratio}px`,
    });
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);

    this.#placement = placeOn(backdrop, sheet);
    const pen = paintPicture(context, backdrop, this.layers, sheet);
    const cursor = this.chosen ?? this.cursor;
    if (cursor) paintCursor(pen, cursor, backdrop.markSize ?? 1);
    // For tests and tools that need to find a cell on the screen.
    canvas.dataset.origin = `${pen.x(0)} ${pen.y(0)} ${pen.unit}`;
  }

  /**
   * @param {{ clientX: number, clientY: number }} point
   * @returns {Spot}
   */
  spotAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const { unit, left, top } = this.#placement;
    return [
      (clientY - box.top - top) / unit + (this.backdrop?.top ?? 0),
      (clientX - box.left - left) / unit + (this.backdrop?.left ?? 0),
    ];
  }

  /**
   * The next place that holds something, in reading order and round again.
   * @param {Spot} from
   * @param {1 | -1} way
   */
  pieceAfter(from, way) {
    const spots = this.backdrop ? placesOn(this.backdrop, this.layers).map(({ spot }) => spot) : [];
    if (way < 0) spots.reverse();
    return spots.find((spot) => way * readingOrder(spot, from) > 0) ?? spots[0] ?? from;
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const view = this.#window;
    if (this.#zoom * factor < 1 || (factor > 1 && this.#placement.unit >= 2 * COMFORTABLE_UNIT))
      return;
    const left = (view.scrollLeft + view.clientWidth / 2) * factor - view.clientWidth / 2;
    const top = (view.scrollTop + view.clientHeight / 2) * factor - view.clientHeight / 2;
    this.#setZoom(this.#zoom * factor);
    view.scrollTo(left, top);
    this.#redraw();
  }

  /**
   * Scrolls a zoomed board until a spot is in view.
   * @param {Spot} spot
   */
  reveal([row, column]) {
    if (!this.backdrop) return;
    const { unit, left, top, margin } = this.#placement;
    const overshoot = (/** @type {number} */ at, /** @type {number} */ room) =>
      Math.min(0, at - unit - margin) + Math.max(0, at + unit - room);
    this.#window.scrollBy(
      overshoot(left + (column - this.backdrop.left) * unit, this.#window.clientWidth),
      overshoot(top + (row - this.backdrop.top) * unit, this.#window.clientHeight),
    );
  }

  /** @param {number} zoom */
  #setZoom(zoom) {
    this.#zoom = zoom;
    this.#window.classList.toggle("zoomed", zoom > 1);
    this.#extent.style.width = this.#extent.style.height = `${zoom * 100}%`;
  }

  #sheet() {
    const { clientWidth: width, clientHeight: height, scrollLeft, scrollTop } = this.#window;
    const style = getComputedStyle(this.#box);
    const [weight, type] = ["--line-weight", "--smallest-type"].map((name) =>
      Number.parseFloat(style.getPropertyValue(name)),
    );
    const view = { zoom: this.#zoom, left: scrollLeft, top: scrollTop };
    const smallestType = Math.max(SMALLEST_TYPE, type || 0);
    return { width, height, weight: weight || 1, smallestType, view, ratio: devicePixelRatio };
  }

  /**
   * @param {Backdrop} backdrop
   * @param {Layer[]} layers
   */
  #delayFor(backdrop, layers) {
    const sheet = this.#sheet();
    if (sheet.width === 0 || sheet.height === 0) return 0;
    return this.#guard.delayFor(sheet, (context) => {
      context.fillStyle = boardColours().surface;
      context.fillRect(0, 0, sheet.width, sheet.height);
      paintPicture(context, backdrop, layers, sheet);
    });
  }
}

/**
 * @param {Pen} pen
 * @param {Spot} spot
 * @param {number} size
 */
function paintCursor({ context, colours, unit, weight, x, y }, [row, column], size) {
  const side = Math.max(8, unit * size - 2);
  Object.assign(context, { strokeStyle: colours.accent, lineWidth: 3 * weight });
  context.beginPath();
  context.roundRect(x(column) - side / 2, y(row) - side / 2, side, side, side / 7);
  context.stroke();
}
