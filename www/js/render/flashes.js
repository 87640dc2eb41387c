// Holds back the pictures that would make a board flash (WCAG 2.3.1).
//
// Each picture is first painted small. A place "turns" when it grows markedly lighter after having
// grown darker, or the other way round, and it "flickers" when it turns faster than three flashes
// a second allow. A picture that would leave too large an area flickering has to wait, and the
// board goes on at a pace at which nothing can flicker.

import { reducedMotion, SLIDE_MILLISECONDS } from "./motion.js";

/** The side of one place, in CSS pixels. */
const GRAIN = 8;
/** WCAG counts a change of 0.1 in relative luminance, over a quarter of 341 by 256 pixels. */
const MARKED_CHANGE = 0.07;
const FIELD = { across: Math.round(341 / GRAIN), down: Math.round(256 / GRAIN) };
/** Half of WCAG's share, since a field may hold parts of two boards. */
const LARGEST_SHARE = 0.125;

/** In milliseconds. Two turns make a flash. */
const SHORTEST_FLASH = 380;
const CALM_INTERVAL = 200;
const CALM_SPELL = 2000;

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

export class FlashGuard {
  #probe = document.createElement("canvas");
  #places = placesFor(0);
  #shownAt = -Infinity;
  #calmUntil = -Infinity;

  /**
   * Gives 0 where the picture may be shown now, and otherwise the milliseconds to wait.
   * @param {{ width: number, height: number }} size
   * @param {(context: CanvasRenderingContext2D) => void} paint Must cover the whole area.
   */
  delayFor(size, paint) {
    const now = performance.now();
    const calm = now < this.#calmUntil ? CALM_INTERVAL : 0;
    const wait = this.#shownAt + (reducedMotion.matches ? SLIDE_MILLISECONDS : calm) - now;
    if (wait > 0) return wait;
    const light = this.#luminances(size, paint);
    if (now - this.#shownAt < SHORTEST_FLASH && this.#wouldFlash(light, now)) {
      this.#calmUntil = now + CALM_SPELL;
      return Math.max(this.#shownAt + CALM_INTERVAL - now, CALM_INTERVAL / 4);
    }
    this.#record(light, now);
    this.#shownAt = now;
    return 0;
  }

  /** @type {(...words: Parameters<FlashGuard["delayFor"]>) => Float32Array} */
  #luminances({ width, height }, paint) {
    const probe = this.#probe;
    const [across, down] = [width, height].map((length) => Math.ceil(length / GRAIN));
    if (probe.width !== across || probe.height !== down) {
      Object.assign(probe, { width: across, height: down });
      this.#places = placesFor(across * down);
    }
    const light = new Float32Array(across * down);
    const context = probe.getContext("2d", { willReadFrequently: true });
    if (!context) return light;
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    paint(context);
    const { data } = context.getImageData(0, 0, across, down);
    for (let place = 0, at = 0; place < light.length; place++, at += 4) {
      light[place] =
        0.2126 * LINEAR[data[at]] + 0.7152 * LINEAR[data[at + 1]] + 0.0722 * LINEAR[data[at + 2]];
    }
    return light;
  }

  /**
   * @param {number} place
   * @param {number} light
   */
  #turns(place, light) {
    const change = light - this.#places.extreme[place];
    return Math.abs(change) >= MARKED_CHANGE && change * this.#places.direction[place] <= 0;
  }

  /**
   * @param {Float32Array} light
   * @param {number} now
   */
  #wouldFlash(light, now) {
    const { turnBefore, flickeredAt } = this.#places;
    const flickering = new Uint8Array(light.length);
    let grows = false;
    for (let place = 0; place < light.length; place++) {
      const isHurried =
        now - turnBefore[place] < SHORTEST_FLASH && this.#turns(place, light[place]);
      grows ||= isHurried;
      flickering[place] = Number(isHurried || now - flickeredAt[place] < 1000);
    }
    return grows && densestShare(flickering, this.#probe.width) > LARGEST_SHARE;
  }

  /**
   * @param {Float32Array} light
   * @param {number} now
   */
  #record(light, now) {
    const { extreme, direction, lastTurn, turnBefore, flickeredAt } = this.#places;
    light.forEach((value, place) => {
      const change = value - extreme[place];
      if (this.#turns(place, value)) {
        if (now - turnBefore[place] < SHORTEST_FLASH) flickeredAt[place] = now;
        turnBefore[place] = lastTurn[place];
        lastTurn[place] = now;
        direction[place] = Math.sign(change);
      }
      if (Number.isNaN(change) || change * direction[place] > 0) extreme[place] = value;
    });
  }
}

/** @param {number} count */
function placesFor(count) {
  const never = () => new Float64Array(count).fill(-Infinity);
  return {
    /** The lightest or darkest that it has been since its last turn. */
    extreme: new Float32Array(count).fill(NaN),
    direction: new Int8Array(count),
    lastTurn: never(),
    turnBefore: never(),
    flickeredAt: never(),
  };
}

/**
 * The largest share of marked places in any field.
 * @param {Uint8Array} marked Row by row.
 * @param {number} columns
 */
function densestShare(marked, columns) {
  const rows = marked.length / columns;
  const [across, down] = [Math.min(FIELD.across, columns), Math.min(FIELD.down, rows)];
  const inColumn = new Int32Array(columns);
  let most = 0;
  for (let row = 0; row < rows; row++) {
    let inField = 0;
    for (let column = 0; column < columns; column++) {
      const place = row * columns + column;
      inColumn[column] += marked[place] - (row >= down ? marked[place - down * columns] : 0);
      inField += inColumn[column] - (column >= across ? inColumn[column - across] : 0);
      most = Math.max(most, inField);
    }
  }
  return most / (across * down);
}
