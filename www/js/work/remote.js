// The page's end of one worker. A worker that fails is dropped, and the next job gets a new one.

import { toast } from "../base/messages.js";
import { loadSolvers } from "../base/wasm.js";
import { watchLifeline } from "./lifeline.js";

/** @typedef {typeof import("./jobs.js").jobs} Jobs */

/** A worker takes up to 100 MB, and together they may take a quarter of the memory. */
const WORKERS_PER_GIGABYTE = 2.5;

/** One core is left to the page. Only Chromium tells the memory, so elsewhere 4 GB is assumed. */
export const workersFor = ({ hardwareConcurrency: cores = 2, deviceMemory = 4 }) =>
  Math.max(2, Math.min(cores - 1, Math.floor(deviceMemory * WORKERS_PER_GIGABYTE)));

export const WORKERS = workersFor(navigator);

/** In milliseconds. */
const PATIENCE = 2000;

/** A first job waits for the module, and on a slow connection the user must know why. */
function solvers() {
  const timer = setTimeout(() => toast("Loading the solvers…"), PATIENCE);
  return loadSolvers().finally(() => clearTimeout(timer));
}

export class Remote {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, { resolve: (output: any) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #lastId = 0;

  /**
   * Gives nothing where the job was overtaken or the worker closed.
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>[0]} input
   * @returns {Promise<Awaited<ReturnType<Jobs[Job]>> | undefined>}
   */
  ask(job, input) {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      const send = (/** @type {WebAssembly.Module} */ module) => {
        if (!this.#waiting.has(id)) return;
        const first = this.#worker ? {} : { module };
        this.#worker ??= this.#spawn();
        this.#worker.postMessage({ id, job, input, ...first });
      };
      solvers()
        .then(send)
        .catch((error) => this.close(error));
    });
  }

  /** Ends the job in hand after its present slice. */
  cancel() {
    if (this.#waiting.size > 0) this.ask("cancel", undefined).catch(() => {});
  }

  /** @param {Error} [error] */
  close(error) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { resolve, reject } of this.#waiting.values()) {
      if (error) reject(error);
      else resolve(undefined);
    }
    this.#waiting.clear();
  }

  #spawn() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: { id, output, error } }) => {
      if (error !== undefined) return this.close(new Error(error));
      this.#waiting.get(id)?.resolve(output);
      this.#waiting.delete(id);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.close(new Error(`The solver's worker failed (${event.message || "it did not load"}).`));
    };
    watchLifeline(worker, () => {
      const why = "The solver's worker stopped, perhaps for lack of memory. Your position is kept.";
      if (worker === this.#worker) this.close(new Error(why));
    });
    return worker;
  }
}
