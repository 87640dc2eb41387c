// How many steps are due, by the clock, so that the pace is the same on any screen.

import { grouped } from "../base/figures.js";

const RATES = [1, 3, 10, 30, 100, 1000, 10_000, 100_000];

/** @param {unknown} value From storage, which may hold anything. */
export const isSpeed = (value) =>
  typeof value === "string" && /^(auto|max|[1-9]\d{0,4}|100000)$/.test(value);

/**
 * The menu of speeds. A link may ask for one between the usual ones.
 * @param {string} speed
 * @returns {(readonly [value: string, label: string])[]}
 */
export function speedsWith(speed) {
  const rates = [...new Set([...RATES, Number(speed) || RATES[0]])].sort((a, b) => a - b);
  return [
    ["auto", "Speed up"],
    ...rates.map((rate) => /** @type {const} */ ([`${rate}`, `${grouped(rate)} a second`])),
    ["max", "Max"],
  ];
}

/** `auto` starts slowly enough to follow, and doubles until it is Max. */
const FIRST_RATE = 4;
const DOUBLING_MILLISECONDS = 280;
const LAST_RATE = 200_000;
/** A gentle start stays at this rate for a while, so that a few sentences can be read. */
const GENTLE = { rate: 1.5, milliseconds: 2200 };

/** A longer gap means that the tab was hidden, and is not made up for. */
const LONGEST_GAP_MILLISECONDS = 250;

/** A hidden tab has no refreshes, so the moment of hiding counts as a last one. */
export function nextRefresh() {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    document.addEventListener("visibilitychange", resolve, { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

class Pace {
  speed = "auto";
  /** Whether Step, Back and the speed count in rounds, such as sweeps. */
  byRounds = false;
  #played = 0;
  #owed = 0;
  #lastLook = 0;

  /** The first step is due at once. */
  begin(isGentle = false) {
    this.#played = isGentle ? -GENTLE.milliseconds : 0;
    this.#owed = 1;
    this.#lastLook = performance.now();
  }

  /** Steps a second, or Infinity for Max. */
  get rate() {
    if (this.speed !== "auto") return this.speed === "max" ? Infinity : Number(this.speed);
    if (this.#played < 0) return GENTLE.rate;
    const rate = FIRST_RATE * 2 ** (this.#played / DOUBLING_MILLISECONDS);
    return rate > LAST_RATE ? Infinity : rate;
  }

  takeDue() {
    const now = performance.now();
    const gap = Math.min(now - this.#lastLook, LONGEST_GAP_MILLISECONDS);
    this.#lastLook = now;
    // A slow start is for watching, so it is over once nobody watches.
    if (this.speed === "auto") this.#played += document.hidden ? Infinity : gap;
    if (this.rate === Infinity) return Infinity;
    this.#owed += (this.rate * gap) / 1000;
    const due = Math.floor(this.#owed);
    this.#owed -= due;
    return due;
  }
}

export const pace = new Pace();
