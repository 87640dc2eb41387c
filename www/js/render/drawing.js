// A picture in SVG that fills its box. It is drawn in pixels, so its text keeps the page's size.

import { element, svgElement } from "../base/dom.js";

/** @typedef {{ width: number, height: number, em: number }} Room In pixels. `em` is the type's size. */
/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template Subject
 * @param {(subject: Subject, room: Room) => SVGElement[]} draw
 * @param {(subject: Subject) => string} describe Gives the picture's text form.
 */
export function drawing(draw, describe) {
  const svg = svgElement("svg", { "aria-hidden": "true" });
  const body = element("div", { class: "drawing", role: "img" }, svg);
  /** @type {Subject | undefined} */
  let shown;
  let room = { width: 0, height: 0, em: 0 };
  const paint = () => {
    if (!shown || room.width === 0) return;
    svg.setAttribute("viewBox", `0 0 ${room.width} ${room.height}`);
    svg.replaceChildren(...draw(shown, room));
  };
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    const em = Number.parseFloat(getComputedStyle(body).fontSize);
    room = { width: contentRect.width, height: contentRect.height, em };
    paint();
  });
  sizes.observe(body);
  const show = (/** @type {Subject} */ subject) => {
    shown = subject;
    body.ariaLabel = describe(subject);
    paint();
  };
  return { body, show, close: () => sizes.disconnect() };
}

/**
 * Maps one range evenly onto another.
 * @type {(from: number[], to: number[]) => (value: number) => number}
 */
export const scale =
  ([low, high], [start, end]) =>
  (value) =>
    start + (end - start) * (high === low ? 0.5 : (value - low) / (high - low));

/** @type {(classes: string, d: string, attributes?: Attributes) => SVGElement} */
export const path = (classes, d, attributes) =>
  svgElement("path", { class: classes, d, ...attributes });

/**
 * Centred, unless a class says `start` or `end`.
 * @type {(classes: string, x: number, y: number, words: string, attributes?: Attributes) => SVGElement}
 */
export const text = (classes, x, y, words, attributes) =>
  svgElement("text", { class: classes, x, y, ...attributes }, words);

/** @type {(words: string, em: number) => number} Near enough, with no need to lay it out. */
export const widthOf = (words, em) => 0.58 * em * words.length;

/**
 * Labels along a line. One that would touch an earlier one is left out.
 * @type {(labels: [x: number, words: string][], y: number, em: number) => SVGElement[]}
 */
export function labelsAlong(labels, y, em) {
  /** @type {typeof labels} */
  const kept = [];
  for (const [x, words] of labels) {
    const isClear = kept.every(
      ([at, its]) => 2 * Math.abs(x - at) > widthOf(`${words} ${its}`, em),
    );
    if (isClear) kept.push([x, words]);
  }
  return kept.map(([x, words]) => text("", x, y, words));
}
