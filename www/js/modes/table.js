// The table of modes. No other file asks which mode is on: they ask the mode.

import { store } from "../state/store.js";
import { challenge } from "./challenge.js";
import { experiment } from "./experiment.js";
import { lesson } from "./lesson.js";
import { lockstep } from "./lockstep.js";
import { play } from "./play.js";
import { race } from "./race.js";

/** By a link's name for each. */
const MODES = { play, challenge, race, lockstep, experiment };

/** @type {typeof import("../state/store.js").store.modesOf} */
export const modesOf = (link) => (link.lesson ? [MODES[link.mode], lesson] : [MODES[link.mode]]);
