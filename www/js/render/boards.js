// A boards layer: a family of small boards, each row made from the one above, beside a gallery.

import { div, element, setText } from "../base/dom.js";
import { grouped } from "../base/figures.js";
import { keyOf, token } from "./parts.js";
import { KEY_SIDE, smallBoard } from "./small-board.js";

/** @import { Layer, SmallBoard } from "../../lib/pegboard.js" */
/** @typedef {Extract<Layer, { type: "boards" }>} Boards */

/** In ems: the least side of a picture, a line of text, a letter, and a gap. */
const [SMALLEST, LINE, LETTER, GAP] = [3, 1.3, 0.62, 0.4];
const MOST_TOKENS = 22;

/** @param {SmallBoard} board */
function card({ head, note, tail, tone, tokens, layers, words }) {
  const caption = div("caption", element("b", {}, head), element("span", {}, tail));
  const parts = [caption];
  if (note) parts.push(div("note", note));
  if (layers.length > 0)
    parts.push(element("div", { class: "sketch", role: "img", "aria-label": words }));
  if (tokens.length > 0) parts.push(div("genes", ...tokens.map(token)));
  return element("div", { class: `small-card ${tone}`, role: "listitem" }, ...parts);
}

/** @param {SmallBoard} board An element for each token of a whole gallery is slow to lay out. */
function withRunsJoined(board) {
  /** @type {SmallBoard["tokens"]} */
  const tokens = [];
  for (const [text, tone] of board.tokens) {
    const last = tokens.at(-1);
    if (last?.[1] === tone) last[0] += text;
    else tokens.push([text, tone]);
  }
  return { ...board, tokens };
}

/** @param {SmallBoard} board Many tokens would crowd its picture out, so only marked ones stay. */
function withTokensFolded(board) {
  if (board.layers.length === 0 || board.tokens.length <= MOST_TOKENS) return board;
  const tokens = board.tokens.filter(([, tone]) => tone !== "plain").slice(0, MOST_TOKENS / 2);
  tokens.push([`${board.tokens.length - tokens.length} not listed`, "faint"]);
  return { ...board, tokens };
}

/**
 * The grid in which the most boards fit, and of those the one that makes them largest.
 * @param {Boards} layer
 * @param {number} width In ems.
 * @param {number} height
 */
function gridFor({ gallery, places }, width, height) {
  const letters = gallery[0].tokens.map(([text]) => text).join("").length;
  const caption = 3 + Math.max(...gallery.map(({ tail }) => tail.length));
  const grids = [];
  for (let count = places; count > 0 && grids.length === 0; count--)
    for (let columns = 1; columns <= count; columns++) {
      const rows = Math.ceil(count / columns);
      const [across, down] = [(width + GAP) / columns - GAP, (height + GAP) / rows - GAP];
      const scale = letters
        ? Math.min(across / (LETTER * letters + 5), (down + GAP) / (LINE + 0.2))
        : across < LETTER * caption
          ? 0
          : Math.min(across, down - LINE) / SMALLEST;
      if (scale >= 1 || (columns === 1 && letters && down + GAP >= 2.2 * LINE) || count === 1)
        grids.push({ count, columns, rows, scale });
    }
  return grids.reduce((best, it) => (it.scale > best.scale ? it : best));
}

/** @param {Layer} layer A labelled layer, as an entry of the key. */
function sampleOf(layer) {
  if (!(layer.type === "marks" || layer.type === "segments") || !layer.label) return [];
  /** @type {Layer} */
  const sample =
    layer.type === "marks"
      ? { ...layer, at: [[0, 0]] }
      : { ...layer, paths: [[0, 1].map((end) => [0, end])] };
  const { svg } = smallBoard([sample], KEY_SIDE, 0);
  return element("li", { class: "sketch" }, svg, layer.label);
}

/** @returns {import("./panels.js").Panel} */
export function boards() {
  const [family, gallery] = ["lineage", "ranking"].map((it) =>
    element("div", { class: it, role: "list" }),
  );
  const [familyTitle, galleryTitle, key] = [element("h2"), element("h2"), div("key-row")];
  const grid = div("boards-grid", familyTitle, family, galleryTitle, gallery, key);
  const body = div("boards", grid);
  let wasShaded = false;

  /** @type {Boards | undefined} */
  let latest;
  const sizeNow = () => `${body.clientWidth} ${body.clientHeight}`;
  let drawnSize = "";

  const draw = (/** @type {Boards} */ layer) => {
    latest = layer;
    const type = Number.parseFloat(getComputedStyle(body).fontSize);
    const showKey = () => {
      const shades = wasShaded ? [element("li", {}, "Brighter: a larger number")] : [];
      key.replaceChildren(
        keyOf(layer.key, ...layer.gallery[0].layers.flatMap(sampleOf), ...shades),
      );
    };
    showKey();
    grid.classList.toggle("of-rows", layer.gallery[0].layers.length === 0);
    const { count, columns, rows, scale } = gridFor(
      layer,
      gallery.clientWidth / type,
      gallery.clientHeight / type,
    );
    drawnSize = sizeNow();
    const shown = layer.gallery.slice(0, count);
    // The one at work stays in view, wherever it ranks.
    const active = layer.gallery.find(({ tone }) => tone === "active");
    if (active && count > 1 && !shown.includes(active)) shown[count - 1] = active;
    const isWhole = shown.length === layer.gallery_size;
    const part = isWhole ? "" : ` (${shown.length} of ${grouped(layer.gallery_size)})`;
    setText(familyTitle, layer.title);
    setText(galleryTitle, layer.gallery_title + part);
    gallery.style.cssText = `--columns: ${columns}; --rows: ${rows}; --scale: ${Math.max(1, Math.min(1.5, scale))}`;
    gallery.replaceChildren(...shown.map(withRunsJoined).map(card));
    family.style.setProperty("--genes", `${layer.gallery[0].tokens.length}`);
    const [first, ...later] = layer.family.map((row) =>
      div("generation", ...row.map(withTokensFolded).map(card)),
    );
    const arrow = () => element("div", { class: "arrow", "aria-hidden": "true" }, "↓");
    family.replaceChildren(first, ...later.flatMap((row) => [arrow(), row]));

    // All are measured before any is drawn, so that the page is laid out only once.
    const pictured = [...layer.family.flat(), ...shown].filter(({ layers }) => layers.length > 0);
    const boxes = [...grid.querySelectorAll(".small-card > .sketch")];
    const sides = boxes.map((box) => Math.max(20, Math.min(box.clientWidth, box.clientHeight)));
    const pictures = pictured.map(({ layers }, index) => smallBoard(layers, sides[index], type));
    for (const [index, box] of boxes.entries()) box.append(pictures[index].svg);
    if (wasShaded === pictures.some(({ isShaded }) => isShaded)) return;
    wasShaded = !wasShaded;
    showKey();
  };
  const sizes = new ResizeObserver(() => latest && sizeNow() !== drawnSize && draw(latest));
  sizes.observe(body);
  const show = (/** @type {Boards} */ layer) => layer === latest || draw(layer);
  return { body, show, close: () => sizes.disconnect() };
}
