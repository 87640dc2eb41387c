// What a worker can be asked to do. Long jobs work in slices, so that a newer job can cut in.

import {
  Counter,
  Experiment,
  Leader,
  Link,
  Listing,
  Lockstep,
  Marker,
  Meter,
  markEncoding,
  Race,
  Rewind,
  readFile,
  rulesToEncode,
  Scout,
} from "../../lib/pegboard.js";

/** @import { EventKind, Failure, Hunt, Spot, Watch } from "../../lib/pegboard.js" */

/**
 * @typedef {object} Run Names a run, and says what is known of it.
 * @property {string} link
 * @property {number} origin Its first restart.
 * @property {Spot} [focus]
 * @property {Failure[]} [failures]
 * @property {Hunt} [hunt] What was known before the run was opened.
 * @property {Watch} [watch] What is wanted besides the frame.
 * @property {boolean} [waits] Whether to stop at the decisions that the learner could make.
 */

const SLICE = 15;
/** How many slices a count of a run's nodes may take. */
const EFFORT_SLICES = 130;

/** @type {{ key: string, worker: { free(): void } } | undefined} */
let kept;
let latestJob = 0;

/**
 * A worker holds one wasm object, for as long as it is asked about the same thing.
 * @template {{ free(): void }} T
 * @param {string} role
 * @param {string} text A link, which is opened once.
 * @param {(link: Link, setup: Link["setup"]) => T} make
 */
function keep(role, text, make) {
  if (kept?.key !== role + text) {
    kept?.worker.free();
    kept = undefined;
    const link = Link.open(text);
    const { setup, problems } = link;
    if (problems.length > 0) throw new Error(`in the link: ${problems.join("; ")}`);
    kept = { key: role + text, worker: make(link, setup) };
    for (const handle of [link, setup]) handle.free();
  }
  return /** @type {T} */ (kept.worker);
}

/** @type {{ lesson: string, marker: Marker } | undefined} */
let marking;

/** @param {string} lesson Its text. The marker remembers what it has measured and marked. */
function markerOf(lesson) {
  if (marking?.lesson !== lesson) marking = { lesson, marker: new Marker(lesson) };
  return marking.marker;
}

/** Lets waiting messages in, which a timer would do only after a delay. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * Returns whether all the work was done before a newer job came.
 * @param {Iterable<() => boolean>} works Each is repeated until it says that it is done.
 */
async function workThrough(works) {
  const job = ++latestJob;
  for (const work of works) {
    while (!work()) {
      await breathe();
      if (job !== latestJob) return false;
    }
  }
  return true;
}

/**
 * Gives the frame that `move` arrives at, or nothing where a newer job came first.
 * @param {Run} run
 * @param {(leader: Leader) => Iterable<() => boolean>} move
 */
async function travel({ link, origin, focus, failures, hunt, watch, waits = false }, move) {
  const leader = keep(`lead ${origin}`, link, (_, setup) => {
    const leader = new Leader(setup, origin);
    if (hunt) leader.remember(hunt);
    return leader;
  });
  if (failures) leader.learn(failures);
  leader.watch(watch, waits);
  function* works() {
    yield* move(leader);
    const { total } = leader;
    yield () => leader.recall(total, SLICE);
  }
  return (await workThrough(works())) ? { ...leader.frame(focus), ...leader.seen() } : undefined;
}

/**
 * Leaves a bookmark a little way before, since Back tends to be pressed again.
 * @param {Leader} leader
 * @param {number} total
 */
function* rewind(leader, total) {
  yield () => leader.seek(Math.max(0, total - 256), SLICE);
  leader.bookmark();
  yield () => leader.seek(total, SLICE);
}

/** @param {{ link: string, text: string }} subject */
const listingOf = ({ link, text }) =>
  keep(`list ${text}`, link, (_, setup) => new Listing(setup, text));

/** @param {string} link */
const setupOf = (link) => keep("setup", link, (opened) => opened.setup);

export const jobs = {
  /** @param {Run & { step: number }} run `step` counts within the first restart. */
  open: (run) =>
    travel(run, function* (leader) {
      leader.seek(0, SLICE);
      yield () => leader.seekInRestart(run.step, SLICE);
    }),

  /** @param {Run & { total: number }} run */
  seek: (run) =>
    travel(run, function* (leader) {
      yield () => leader.seek(run.total, SLICE);
    }),

  /** @param {Run & { from: number, rounds: boolean }} run */
  step: (run) =>
    travel(run, function* (leader) {
      if (run.waits) {
        yield () => leader.seek(run.from, SLICE);
        if (leader.isWaiting) return;
      }
      yield () => leader.seek(run.from + 1, SLICE);
      yield () => leader.settle(run.rounds, SLICE);
    }),

  /** @param {Run & { from: number, rounds: boolean }} run */
  back: (run) =>
    travel(run, function* (leader) {
      yield* rewind(leader, Math.max(0, run.from - 1));
      if (run.rounds) yield* rewind(leader, leader.total - leader.stepsIntoRound);
      if (leader.isPreparing) yield* rewind(leader, leader.total - leader.step);
    }),

  /** @param {Run & { from: number, rounds: boolean, count: number, limit: number }} run */
  advance: (run) =>
    travel(run, function* (leader) {
      yield () => leader.seek(run.from, SLICE);
      // Pause keeps the frame that is on screen, so the next job may start from there again.
      if (run.count > 256) leader.bookmark();
      leader.advance(run.count, run.rounds, run.limit);
    }),

  /** @param {Run & { from: number, kind: EventKind, backwards?: boolean }} run */
  runTo: (run) =>
    travel(run, function* (leader) {
      if (!run.backwards) {
        yield () => leader.seek(run.from, SLICE);
        yield () => leader.runTo(run.kind, SLICE);
        return;
      }
      const search = new Rewind(run.kind, run.from);
      try {
        yield () => search.work(leader, SLICE);
      } finally {
        search.free();
      }
    }),

  /** @param {Run & { from: number, total: number }} run */
  preview: (run) =>
    travel({ ...run, watch: undefined }, function* (leader) {
      if (leader.total === run.from) leader.bookmark();
      yield () => leader.seek(run.total, SLICE);
    }),

  /**
   * What the run costs with the learner's choices, and without.
   * @param {{ link: string, origin: number }} run
   */
  async effort({ link, origin }) {
    const opened = Link.open(link);
    const steered = opened.setup;
    const alone = steered.withChoicesBefore(0, 0);
    const meters = [new Meter(steered, origin), new Meter(alone, origin)];
    const works = meters.map((meter) => {
      let slices = 0;
      return () => meter.work(SLICE) || ++slices === EFFORT_SLICES;
    });
    const isDone = await workThrough(works);
    const [yours, own] = meters.map((meter) => meter.effort);
    for (const handle of [opened, steered, alone, ...meters]) handle.free();
    return isDone ? { yours, own } : undefined;
  },

  /** @param {{ link: string, inLockstep: boolean, total: number, count?: number, limit?: number }} job */
  async race({ link, inLockstep, total, count, limit = 0 }) {
    const race = keep("race", link, (link) => new (inLockstep ? Lockstep : Race)(link));
    if (!(await workThrough([() => race.seek(total, SLICE)]))) return undefined;
    if (count) race.advance(count, limit);
    return race.frame();
  },

  /** @param {{ link: string, index: number, workers: number, leader: number }} job */
  scout({ link, index, workers, leader }) {
    const scout = keep(`scout ${index}`, link, (_, setup) => new Scout(setup, index, workers));
    return scout.work(leader, 2 * SLICE);
  },

  /** @param {{ link: string, part: number, parts: number, keepSolutions: boolean }} job */
  count({ link, part, parts, keepSolutions }) {
    const counter = keep(`count ${part}`, link, (_, setup) => new Counter(setup, part, parts));
    return counter.work(keepSolutions, 6 * SLICE);
  },

  /** @param {{ link: string, indexes: Uint32Array }} job */
  trials: ({ link, indexes }) =>
    keep("trials", link, (link) => new Experiment(link)).work(indexes, 4 * SLICE),

  /**
   * It takes a few seconds at most, in one piece. To stop it, close the worker.
   * @param {{ link: string, position: string, known?: string }} job
   */
  hint: ({ link, position, known }) =>
    keep("hint", link, () => Link.open(link)).hint(position, known),

  /** @param {{ puzzle: string, bytes: Uint8Array, size?: number, origin?: number }} job */
  read: ({ puzzle, bytes, size, origin }) => readFile(puzzle, bytes, size, origin),

  /** @param {{ lesson: string }} job */
  vetLesson: ({ lesson }) => markerOf(lesson).vet(),

  /** @param {{ lesson: string, index: number }} job */
  measure: ({ lesson, index }) => markerOf(lesson).measure(index),

  /** @param {{ lesson: string, index: number, work: string }} job */
  markTask: ({ lesson, index, work }) => markerOf(lesson).task(index, work),

  /** @param {{ lesson: string, file: string, bytes: Uint8Array }} job */
  markFile({ lesson, file, bytes }) {
    const marker = markerOf(lesson);
    return { rows: marker.rows(file, bytes), header: marker.csvHeader() };
  },

  /** @param {{ link: string, text: string }} subject */
  outline: (subject) => listingOf(subject).outline(),

  /** @param {{ link: string, text: string, entry: number, first: number, count: number }} job */
  clauses: (job) => listingOf(job).page(job.entry, job.first, job.count),

  /** @param {string} link */
  rules: (link) => rulesToEncode(setupOf(link)),

  /**
   * It takes a few seconds at most, in one piece. To stop it, close the worker.
   * @param {{ link: string, text: string, rule?: string }} job
   */
  markEncoding: ({ link, text, rule }) => markEncoding(setupOf(link), text, rule),

  cancel: () => {
    latestJob++;
  },
};
