// A search tree that fills a box, follows the search, and answers the pointer and the keyboard.

import { div, element } from "../base/dom.js";
import { colours } from "../render/colours.js";
import { reducedMotion } from "../render/motion.js";
import { derived } from "../state/derived.js";
import { TreeDrawing } from "./drawing.js";
import { Metrics } from "./looks.js";

/** @import { TreeView as Tree } from "../../lib/pegboard.js" */
/** @import { Shape } from "./fold.js" */

const GLIDE_MILLISECONDS = 180;
/** While it plays, the tree is drawn no more often than this. */
const REST_MILLISECONDS = 100;
/** A pointer that is this near to a node, in pixels, means it. */
const REACH = 26;
/** A narrower box gets the smallest type. */
const NARROW = 480;

/** @param {Shape} shape The same for an option before and after it is tried. */
const identity = ({ node, parent, isWedge }) =>
  `${parent?.node.total} ${node.group} ${node.label} ${isWedge}`;

let pictures = 0;

export class TreePicture {
  /** @type {Tree | undefined} */
  #tree;
  /** @type {TreeDrawing | undefined} */
  drawing;
  /** @type {Shape | undefined} What the pointer or the keyboard is on. */
  pointed;
  #id = `tree-node-${++pictures}`;
  #drawnAt = 0;
  #timer = 0;
  #glide = 0;
  #handlers;
  #window = element("div", { class: "tree-window", role: "group", tabindex: 0 });
  box = div("tree", this.#window);

  /**
   * @param {string} name
   * @param {{ point?(shape: Shape | undefined): void, choose?(shape: Shape): void, drawn?(): void }} handlers
   * @param {AbortSignal} [signal] Ends its life.
   */
  constructor(name, handlers = {}, signal) {
    this.#handlers = handlers;
    const view = Object.assign(this.#window, { ariaLabel: name });
    // Drawing fills the key, which may change the size again, so it waits for its own task.
    const sizes = new ResizeObserver(() => this.#drawIn(0));
    sizes.observe(view);
    signal?.addEventListener("abort", () => sizes.disconnect());
    view.onpointermove = (event) => event.pointerType === "touch" || this.#point(this.#at(event));
    view.onpointerleave = view.onblur = () => this.#point(undefined);
    view.onclick = (event) => this.#choose(this.#at(event));
    view.onfocus = () => view.matches(":focus-visible") && this.#moveTo(this.#present);
    view.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#press(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    };
  }

  /**
   * @param {Tree | undefined} tree
   * @param {boolean} mayWait Then it is drawn in a task of its own, and not too often.
   */
  show(tree, mayWait) {
    this.#tree = tree;
    if (mayWait) this.#drawIn(this.#drawnAt + REST_MILLISECONDS - performance.now());
    else this.#draw();
  }

  get #present() {
    return this.drawing?.shapes.findLast(({ node }) => node.onPath) ?? this.drawing?.shapes[0];
  }

  /** @param {number} milliseconds */
  #drawIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#draw(), milliseconds);
  }

  #draw() {
    clearTimeout(this.#timer);
    const { clientWidth, clientHeight } = this.#window;
    const style = getComputedStyle(this.#window);
    const smallest = Math.max(12, Number(style.getPropertyValue("--smallest-type")));
    const type = Math.max(smallest, clientWidth < NARROW ? 0 : 14);
    if (clientWidth > 0) this.#build(this.#tree, clientWidth, clientHeight, type, colours());
  }

  #build = derived(
    /** @type {(tree: Tree | undefined, width: number, height: number, type: number, theme: unknown) => void} */
    (tree, width, height, type) => {
      const [view, before] = [this.#window, this.drawing];
      const metrics = new Metrics(type, getComputedStyle(view).fontFamily);
      const drawing = tree && new TreeDrawing(tree, { width, height }, metrics);
      const isCalm = performance.now() - this.#drawnAt > GLIDE_MILLISECONDS;
      [this.drawing, this.#drawnAt] = [drawing, performance.now()];
      drawing?.svg.setAttribute("role", "none");
      view.replaceChildren(drawing?.svg ?? "");
      view.role = drawing ? "tree" : "group";
      view.ariaOrientation = drawing ? "horizontal" : null;
      this.#handlers.drawn?.();
      cancelAnimationFrame(this.#glide);
      if (drawing && before?.width === width && isCalm && !reducedMotion.matches)
        this.#glideFrom(before, drawing);
      this.#point(undefined);
      this.#reveal(this.#present);
      if (view.matches(":focus-visible")) this.#mark(this.#present);
    },
  );

  /**
   * @param {TreeDrawing} before
   * @param {TreeDrawing} drawing
   */
  #glideFrom(before, drawing) {
    const places = new Map(before.shapes.map((shape) => [identity(shape), shape.x]));
    /** @type {Map<Shape | undefined, number>} A new node comes out of its parent. */
    const starts = new Map();
    for (const shape of drawing.shapes)
      starts.set(shape, places.get(identity(shape)) ?? starts.get(shape.parent) ?? shape.x);
    const glide = () => {
      const left = Math.max(0, 1 - (performance.now() - this.#drawnAt) / GLIDE_MILLISECONDS);
      drawing.move((shape) => shape.x + ((starts.get(shape) ?? 0) - shape.x) * left ** 2);
      if (left > 0) this.#glide = requestAnimationFrame(glide);
    };
    glide();
  }

  /** @param {MouseEvent} event */
  #at({ clientX, clientY, target }) {
    const { drawing } = this;
    if (!drawing) return undefined;
    const { left, top } = drawing.svg.getBoundingClientRect();
    const away = (/** @type {Shape} */ shape) =>
      drawing.items.get(shape)?.contains(/** @type {Node} */ (target))
        ? 0
        : Math.hypot(clientX - left - shape.x, clientY - top - drawing.y(shape));
    const nearest = drawing.shapes.reduce((a, b) => (away(b) < away(a) ? b : a));
    return away(nearest) < REACH ? nearest : undefined;
  }

  /**
   * Returns whether the key was used.
   * @param {string} key
   */
  #press(key) {
    const from = this.pointed ?? this.#present;
    if (!from || !this.drawing) return false;
    const row = this.drawing.rows[from.depth];
    const targets = {
      ArrowUp: from.parent,
      ArrowDown: from.children.find(({ node }) => node.onPath) ?? from.children[0],
      ArrowLeft: row[row.indexOf(from) - 1],
      ArrowRight: row[row.indexOf(from) + 1],
      Home: this.drawing.shapes[0],
      End: this.#present,
    };
    if (key in targets) this.#moveTo(targets[/** @type {keyof typeof targets} */ (key)] ?? from);
    else if (key === "Enter" || key === " ") this.#choose(from);
    else return false;
    return true;
  }

  /** @param {Shape | undefined} shape */
  #moveTo(shape) {
    this.#point(shape);
    this.#reveal(shape);
  }

  /** @param {Shape | undefined} shape */
  #choose(shape) {
    if (shape) this.#handlers.choose?.(shape);
  }

  /** @param {Shape | undefined} shape */
  #point(shape) {
    if (shape === this.pointed) return;
    this.#mark(shape);
    this.#handlers.point?.(shape);
  }

  /** @param {Shape | undefined} shape */
  #mark(shape) {
    this.pointed = shape;
    this.#window.querySelector("[id]")?.removeAttribute("id");
    this.#window.removeAttribute("aria-activedescendant");
    const item = shape && this.drawing?.items.get(shape);
    if (!item) return;
    // A screen reader speaks only when the id changes.
    item.id = `${this.#id}-${this.drawing?.shapes.indexOf(shape)}`;
    this.#window.setAttribute("aria-activedescendant", item.id);
  }

  /** @param {Shape | undefined} shape Scrolls a deep tree until that and its options are in view. */
  #reveal(shape) {
    const [view, { drawing }] = [this.#window, this];
    if (!shape || !drawing) return;
    const [y, margin] = [drawing.y(shape), drawing.pitch + 2 * drawing.top];
    view.scrollTop = Math.min(y - margin, Math.max(view.scrollTop, y + margin - view.clientHeight));
  }
}
