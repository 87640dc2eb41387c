// What the benchmarks share.

import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";

export const PEGBOARD =
  process.env.PEGBOARD_COMMAND ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/release/pegboard`;

/**
 * Runs a program that prints JSON.
 * @param {string} program
 * @param {(string | number)[]} words
 */
export function jsonFrom(program, words) {
  const { stdout, stderr, error } = spawnSync(program, words.map(String), {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (error || !stdout) throw error ?? new Error(stderr);
  return JSON.parse(stdout);
}

/** @param {...(string | number)} words */
export const pegboard = (...words) => jsonFrom(PEGBOARD, [...words, "--json"]);

/**
 * On one thread, from the start of the run: building its tables is part of the time.
 * @param {string} link
 * @returns {number}
 */
export function secondsToSolve(link) {
  const { outcome, seconds } = pegboard("solve", link, "--threads", 1);
  if (outcome !== "solved") throw new Error(`${link} ended ${outcome}`);
  return seconds;
}

/**
 * Seeds that nobody chose.
 * @param {number} count
 */
export function freshSeeds(count) {
  const first = randomInt(1e9);
  return Array.from({ length: count }, (_, index) => first + index);
}

/** @param {number[]} values */
export const sum = (values) => values.reduce((all, value) => all + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/**
 * The standard error of the mean, as a share of the mean.
 * @param {number[]} values
 */
export function relativeError(values) {
  const middle = mean(values);
  return (
    Math.sqrt(
      sum(values.map((value) => (value - middle) ** 2)) / (values.length - 1) / values.length,
    ) / middle
  );
}

/** @param {number} value */
export const rounded = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en-US", { maximumFractionDigits: 6 });

/**
 * A figure with its 95% interval, from the relative errors of its parts.
 * @param {number} value
 * @param {...number} errors
 */
export function withInterval(value, ...errors) {
  const spread = Math.exp(1.96 * Math.hypot(...errors));
  return `${rounded(value)} (${rounded(value / spread)} to ${rounded(value * spread)})`;
}

/** @param {...(string | number)} cells */
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {...string} titles */
export function printHeader(...titles) {
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}

/**
 * @param {string} work
 * @param {number[]} ours
 * @param {[seconds: number, relativeError: number]} theirs
 * @param {...(string | number)} more
 */
export function printRatio(work, ours, [seconds, error], ...more) {
  const ourError = relativeError(ours);
  const ratio = withInterval(seconds / mean(ours), error, ourError);
  printRow(work, withInterval(mean(ours), ourError), withInterval(seconds, error), ratio, ...more);
}

/**
 * @param {number[]} times
 * @returns {[number, number]}
 */
export const summary = (times) => [mean(times), relativeError(times)];
