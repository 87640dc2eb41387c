// A worker that dies sends no event. So each holds a lock for life, which then falls to the page.

/** In a worker. Where the browser has no locks, a silent death goes unnoticed. */
export function holdLifeline() {
  const lifeline = `pegboard worker ${crypto.getRandomValues(new Uint32Array(4))}`;
  const hold = () => new Promise(() => self.postMessage({ lifeline }));
  navigator.locks?.request(lifeline, hold).catch(() => {});
}

/**
 * @param {Worker} worker
 * @param {() => void} onEnd Also called after `terminate`.
 */
export function watchLifeline(worker, onEnd) {
  worker.addEventListener("message", ({ data: { lifeline } }) => {
    if (lifeline) navigator.locks.request(lifeline, onEnd).catch(() => {});
  });
}
