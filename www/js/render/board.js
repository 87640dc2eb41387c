// A canvas that fits a ground into its box, stays sharp at any pixel ratio, and zooms.

import { button, element } from "../dom.js";
import { colours, darkScheme, font } from "./colours.js";
import { paintBoard } from "./layers.js";

/** @import { Layer, Spot } from "../../lib/pegboard.js" */
/** @import { Ground, Pen } from "../views/view.js" */

/** Cells smaller than this, in pixels, are hard to hit, and the board offers to zoom. */
const COMFORTABLE_UNIT = 15;
const PADDING = 3;

export class Board {
  canvas = element("canvas");
  /** @type {Ground | undefined} */
  ground;
  /** @type {Spot | undefined} The keyboard's place, drawn while it is in use. */
  cursor;
  /** @type {Layer[]} */
  #layers = [];
  #box;
  #zoom = 1;
  #ratio = 0;
  #placement = { unit: 1, left: 0, top: 0, margin: 0 };
  // The canvas keeps the window's size. The browser scrolls a larger, empty extent beneath it.
  #extent = element("div", {}, this.canvas);
  #window = element("div", { class: "board-window", onscroll: () => this.redraw() }, this.#extent);
  #zoomButtons = element(
    "div",
    { class: "board-zoom", hidden: true },
    button("+", () => this.zoomBy(2), { "aria-label": "Zoom in" }),
    button("−", () => this.zoomBy(0.5), { "aria-label": "Zoom out" }),
  );

  /**
   * @param {HTMLElement} box
   * @param {AbortSignal} [signal] Ends the board's life.
   */
  constructor(box, signal) {
    this.#box = box;
    box.classList.add("board");
    box.append(this.#window, this.#zoomButtons);
    new ResizeObserver(() => this.redraw()).observe(box);
    darkScheme.addEventListener("change", () => this.redraw(), { signal });
    // No event reliably tells of a move to a screen with another pixel ratio.
    const watch = setInterval(() => devicePixelRatio !== this.#ratio && this.redraw(), 300);
    signal?.addEventListener("abort", () => clearInterval(watch));
  }

  /**
   * @param {Ground} ground
   * @param {Layer[]} layers
   */
  show(ground, layers) {
    if (ground.width !== this.ground?.width) this.#setZoom(1);
    this.ground = ground;
    this.#layers = layers;
    this.redraw();
  }

  redraw() {
    const { ground, canvas } = this;
    const room = Math.min(this.#box.clientWidth, this.#box.clientHeight);
    this.#zoomButtons.hidden = !ground?.numbered || room / (ground.width + 1) >= COMFORTABLE_UNIT;
    const { clientWidth: width, clientHeight: height } = this.#window;
    const context = canvas.getContext("2d");
    if (!ground || !context || width === 0 || height === 0) return;
    const ratio = devicePixelRatio;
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

    this.#place(ground, width, height);
    const { unit, left, top } = this.#placement;
    /** @type {Pen} */
    const pen = {
      context,
      colours: colours(),
      unit,
      x: (column) => left + (column - ground.left) * unit,
      y: (row) => top + (row - ground.top) * unit,
      snap: (pixels) => Math.round(pixels * ratio) / ratio,
    };
    paintBoard(pen, ground, this.#layers);
    if (this.cursor) paintCursor(pen, this.cursor, ground.markSize ?? 1);
    if (ground.numbered) this.#paintNumbers(pen, ground, width, height);
    // For tests and tools that need to find a cell on the screen.
    canvas.dataset.origin = `${pen.x(0)} ${pen.y(0)} ${unit}`;
  }

  /**
   * @param {{ clientX: number, clientY: number }} point
   * @returns {Spot}
   */
  spotAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const { unit, left, top } = this.#placement;
    return [
      (clientY - box.top - top) / unit + (this.ground?.top ?? 0),
      (clientX - box.left - left) / unit + (this.ground?.left ?? 0),
    ];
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
    this.redraw();
  }

  /**
   * Scrolls a zoomed board until a spot is in view.
   * @param {Spot} spot
   */
  reveal([row, column]) {
    if (!this.ground) return;
    const { unit, left, top, margin } = this.#placement;
    const overshoot = (/** @type {number} */ at, /** @type {number} */ room) =>
      Math.min(0, at - unit - margin) + Math.max(0, at + unit - room);
    this.#window.scrollBy(
      overshoot(left + (column - this.ground.left) * unit, this.#window.clientWidth),
      overshoot(top + (row - this.ground.top) * unit, this.#window.clientHeight),
    );
  }

  /** @param {number} zoom */
  #setZoom(zoom) {
    this.#zoom = zoom;
    this.#window.classList.toggle("zoomed", zoom > 1);
    this.#extent.style.width = this.#extent.style.height = `${zoom * 100}%`;
  }

  /**
   * @param {Ground} ground
   * @param {number} width
   * @param {number} height
   */
  #place(ground, width, height) {
    const margin = ground.numbered ? Math.max(16, 7 * `${ground.width}`.length + 4) : PADDING;
    const [across, down] = [width, height].map((length) => length * this.#zoom - margin - PADDING);
    const unit = Math.max(0.1, Math.min(across / ground.width, down / ground.height));
    const left = margin + (across - unit * ground.width) / 2 - this.#window.scrollLeft;
    const top = margin + (down - unit * ground.height) / 2 - this.#window.scrollTop;
    this.#placement = { unit, left, top, margin };
  }

  /**
   * @param {Pen} pen
   * @param {Ground} ground
   * @param {number} width
   * @param {number} height
   */
  #paintNumbers({ context, colours, unit, x, y }, ground, width, height) {
    const { margin } = this.#placement;
    // On a zoomed board they stay at the window's edge.
    const [left, top] = [x(-0.5), y(-0.5)].map((edge) => Math.max(margin, edge));
    if (this.#zoom > 1) {
      context.clearRect(0, 0, width, top - 1);
      context.clearRect(0, 0, left - 1, height);
    }
    const every =
      [1, 2, 5, 10, 20, 50, 100, 200].find((count) => count * unit >= margin + 6) ?? 500;
    Object.assign(context, { fillStyle: colours.muted, font: font(11), textBaseline: "middle" });
    for (let number = every; number <= Math.max(ground.width, ground.height); number += every) {
      const [across, down] = [x(number - 1), y(number - 1)];
      context.textAlign = "center";
      if (number <= ground.width && across > left)
        context.fillText(
          `${number}`,
          Math.min(across, x(ground.width - 0.5) - margin / 3),
          top - 8,
        );
      context.textAlign = "right";
      if (number <= ground.height && down > top)
        context.fillText(`${number}`, left - 4, Math.min(down, y(ground.height - 0.5) - 4));
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Spot} spot
 * @param {number} size
 */
function paintCursor({ context, colours, unit, x, y }, [row, column], size) {
  const side = Math.max(8, unit * size - 2);
  Object.assign(context, { strokeStyle: colours.accent, lineWidth: 3 });
  context.strokeRect(x(column) - side / 2, y(row) - side / 2, side, side);
}
