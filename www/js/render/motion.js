// Where the user asks for reduced motion, a run is a slide show.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const SLIDE_MILLISECONDS = 1000;

/** Gives a function that tells whether the next frame may be shown, and takes it as shown if so. */
export function slideShow() {
  let shownAt = 0;
  return (/** @type {boolean} */ isPlaying) => {
    const isTooSoon = performance.now() - shownAt < SLIDE_MILLISECONDS;
    if (reducedMotion.matches && isPlaying && isTooSoon) return false;
    shownAt = performance.now();
    return true;
  };
}
