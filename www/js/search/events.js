// A run's events on the player: their marks on the timeline, and Run to.

import { button, byId, div, element, setText, svgElement } from "../base/dom.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";

/** @import { EventKind, Seen, Setup } from "../../lib/pegboard.js" */

/** @type {Partial<Record<EventKind, [colour: string, outline: string]>>} Each is 8 pixels across. */
const SIGNS = {
  "dead-end": ["bad", "m-3-3h6v6h-6z"],
  conflict: ["bad", "m-3-3h6v6h-6z"],
  "look-ahead": ["other", "m-4 0l2-3.5h4l2 3.5-2 3.5h-4z"],
  backjump: ["other", "m-4 0l7-4v8z"],
  learned: ["other", "m0-4l4 4-4 4-4-4z"],
  twin: ["other", "m0-4l4 4-4 4-4-4z"],
  flip: ["muted", "m-1-4h2v8h-2z"],
  restart: ["muted", "m-4-3h8l-4 7z"],
  best: ["good", "m-4 3h8l-4-7z"],
  solution: ["good", "m0-5l1.5 3.5 3.5 1.5-3.5 1.5-1.5 3.5-1.5-3.5-3.5-1.5 3.5-1.5z"],
  choice: ["active", "m-4 0a4 4 0 0 0 8 0 4 4 0 0 0-8 0z"],
};
/** These come thick and fast, so they stand under the track, and the others over it. */
const FREQUENT = ["dead-end", "conflict", "look-ahead", "flip"];
/** In pixels. Marks that are nearer than this would be a smear. */
const NEAREST_MARKS = 8;

/** @type {(kind: EventKind, places: string[]) => SVGElement} */
function signsAt(kind, places) {
  const [colour, outline] = SIGNS[kind] ?? ["muted", ""];
  const d = outline && places.map((place) => `M${place}${outline}`).join("");
  return svgElement("path", { d, "data-kind": kind, class: `sign-${colour}` });
}

/** @param {EventKind | undefined} kind */
export const signOf = (kind = "deduction") =>
  svgElement("svg", { viewBox: "-5 -5 10 10", "aria-hidden": "true" }, signsAt(kind, ["0 0"]));

export function bindMarks() {
  const box = byId("timeline-marks");
  const drawing = box.appendChild(svgElement("svg", { "aria-hidden": "true" }));
  let width = 0;
  new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width;
    draw();
  }).observe(box);

  const show = derived(
    /** @type {(marks: Seen["marks"], furthest: number, width: number) => void} */
    (marks = [], furthest, width) => {
      const paths = [...new Set(marks.map(({ kind }) => kind))].map((kind) => {
        const own = marks.filter((it) => it.kind === kind && it.total <= furthest);
        const y = FREQUENT.includes(kind) ? 23 : 5;
        const places = [];
        let last = -Infinity;
        for (const x of own.map(({ total }) => (total / Math.max(1, furthest)) * width)) {
          if (x - last < NEAREST_MARKS) continue;
          places.push(`${x} ${y}`);
          last = x;
        }
        return signsAt(kind, places);
      });
      drawing.replaceChildren(...paths);
    },
  );
  const draw = () => {
    const { search, player } = store.mode.driver ?? {};
    show(search?.frame?.marks, player?.timeline.furthest ?? 0, width);
  };
  return draw;
}

export function bindRunTo() {
  const menu = element("div", {
    id: "run-to-menu",
    role: "group",
    "aria-label": "Events",
    hidden: true,
  });
  const opener = button("Run to", () => setOpen(Boolean(menu.hidden)), {
    id: "run-to",
    "aria-controls": menu.id,
    "aria-expanded": "false",
  });
  const again = button("", () => store.mode.driver?.search?.runTo(latest.kind, false), {
    id: "run-again",
  });
  const slot = byId("run-to-slot");
  slot.append(opener, menu, again);
  /** @type {Setup["events"][number]} What was last asked for, or else the most useful. */
  let latest;

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    const hadFocus = menu.contains(document.activeElement);
    menu.hidden = !isOpen;
    opener.ariaExpanded = `${isOpen}`;
    if (isOpen) /** @type {HTMLElement} */ (menu.querySelector(`[name="${latest.kind}"]`)).focus();
    else if (hadFocus) opener.focus();
  }
  const closeIfOutside = (/** @type {Event} */ { target }) => {
    if (!menu.hidden && !(target instanceof Node && slot.contains(target))) setOpen(false);
  };
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeIfOutside);
  menu.onkeydown = (event) => {
    const buttons = [...menu.querySelectorAll("button")];
    const by = { ArrowUp: -2, ArrowDown: 2, ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by)
      buttons
        .at(
          (buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + by) % buttons.length,
        )
        ?.focus();
    else if (event.key === "Escape") setOpen(false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** @param {Setup["events"][number]} event */
  function entry(event) {
    const { kind, title } = event;
    const run = (/** @type {boolean} */ backwards) => () => {
      latest = event;
      setOpen(false);
      store.mode.driver?.search?.runTo(kind, backwards);
    };
    const next = button(signOf(kind), run(false), { name: kind });
    next.append(`Next ${title}`);
    return div("row", next, button("Last", run(true), { "aria-label": `Last ${title}` }));
  }

  const offer = derived((/** @type {string} */ _kinds) => {
    const { events } = store.setup;
    menu.replaceChildren(...events.map(entry));
    latest = events.find(({ kind }) => kind === latest?.kind) ?? events[0];
  });

  return () => {
    const { events } = store.setup;
    offer(events.map(({ title }) => title).join());
    slot.hidden = !store.mode.driver?.search || events.length === 0;
    if (slot.hidden) return setOpen(false);
    setText(again, `Next ${latest.title}`);
  };
}
