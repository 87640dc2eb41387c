// The one panel beside the board. Any part of the page may add a tab, and only the open one is drawn.

import { button, byId, element } from "../base/dom.js";
import { derived } from "../state/derived.js";
import { isUnderWay, START } from "../state/document.js";
import { store } from "../state/store.js";
import { viewing } from "../state/viewing.js";

/**
 * @typedef {object} TabOptions
 * @property {string} name What a link's `panel` calls it.
 * @property {string} title
 * @property {HTMLElement} body It is stretched to fill the panel.
 * @property {number} [rank] Its place in the row. The solver's panels stand in their own order.
 * @property {() => boolean} [when] Whether it is on offer: by default, where a solver can be watched.
 * @property {() => boolean} [leads] Whether it opens while nobody has asked for another.
 * @property {() => void} [draw] Called after every change, while it is open.
 * @property {string} [part] The part of a link's `hide` that takes it away.
 * @property {AbortSignal} [signal] Takes it away for good.
 * @typedef {TabOptions & { handle: HTMLElement, box: HTMLElement }} Entry
 */

export const RANKS = { about: 0, solver: 10, method: 40, counts: 50, tools: 60 };

/** @type {Set<Entry>} */
const entries = new Set();
let made = 0;

export const isWatching = () => !store.mode.hidesBoard && !store.mode.hasTask;

/** Whether no run has begun. */
export const isAtRest = () => store.doc.moment !== START && !isUnderWay(store.doc.moment);

/** @param {Entry} entry */
function rankOf({ name, rank = RANKS.tools }) {
  const index = store.doc.solver.panels.findIndex((panel) => panel.name === name);
  return index < 0 ? rank : RANKS.solver + index;
}

const offered = () =>
  [...entries]
    .filter(({ when = isWatching, part = "details" }) => {
      return !store.doc.link.hidden.includes(part) && when();
    })
    .sort((a, b) => rankOf(a) - rankOf(b));

/** The one that was asked for; or else the last that leads; or else the solver's first. */
function openAmong(tabs = offered()) {
  return (
    tabs.find(({ name }) => name === viewing.panel) ??
    tabs.findLast(({ leads }) => leads?.()) ??
    tabs.find(({ name }) => store.doc.solver.panels.some((panel) => panel.name === name)) ??
    tabs.find(({ name }) => name === "method") ??
    tabs.at(0)
  );
}

/** @param {string} name */
function choose(name) {
  viewing.panel = name;
  store.redraw();
}

/**
 * @param {TabOptions} options
 * @returns {import("../views/view.js").Tab}
 */
export function addTab(options) {
  const { name, title, body, signal } = options;
  const id = `panel-${++made}`;
  const handle = button(title, () => choose(name), { role: "tab", "aria-controls": id });
  // A setting may have the same name as a tab, as Population has.
  const attributes = { id, role: "tabpanel", "aria-label": `${title} panel`, "data-panel": name };
  const box = element("div", { ...attributes, tabindex: 0, hidden: true }, body);
  const entry = { ...options, handle, box };
  entries.add(entry);
  byId("panel").append(box);
  signal?.addEventListener("abort", () => {
    entries.delete(entry);
    box.remove();
  });
  return {
    get isOpen() {
      return openAmong() === entry;
    },
    open: () => choose(name),
  };
}

/** @param {KeyboardEvent} event */
function moveByKey(event) {
  const tabs = offered();
  const here = tabs.findIndex(({ handle }) => handle === event.target);
  const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
  const next = there === undefined || event.altKey ? undefined : tabs.at(there % tabs.length);
  if (!next) return;
  event.preventDefault();
  next.handle.focus();
  choose(next.name);
}

export function bindTabs() {
  const row = byId("tabs");
  row.addEventListener("keydown", moveByKey);
  /** The page stays still, where `scrollIntoView` would move it. */
  const reveal = derived((/** @type {HTMLElement | undefined} */ handle) => {
    if (!handle) return;
    const [own, whole] = [handle, row].map((it) => it.getBoundingClientRect());
    row.scrollBy((own.left + own.right - whole.left - whole.right) / 2, 0);
  });

  let wasAtRest = false;

  return () => {
    // Whoever starts a run wants to see it.
    if (wasAtRest && store.doc.moment === START && viewing.panel === "about")
      viewing.panel = undefined;
    wasAtRest = isAtRest();
    const tabs = offered();
    const open = openAmong(tabs);
    const handles = tabs.map(({ handle }) => handle);
    // A tab that stays is not put in again, since it would lose the focus.
    for (const old of [...row.children]) if (!handles.some((it) => it === old)) old.remove();
    handles.forEach((handle, index) => {
      if (row.children[index] !== handle) row.insertBefore(handle, row.children[index] ?? null);
    });
    row.hidden = tabs.length === 0;
    for (const entry of entries) {
      const { handle, box } = entry;
      if (handle.ariaSelected === `${entry === open}`) continue;
      if (box.contains(document.activeElement)) open?.handle.focus({ preventScroll: true });
      box.hidden = entry !== open;
      handle.ariaSelected = `${entry === open}`;
      handle.tabIndex = entry === open ? 0 : -1;
    }
    reveal(open?.handle);
    open?.draw?.();
  };
}
