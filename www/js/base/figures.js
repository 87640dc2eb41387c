// Numbers, times and cells, as people read them.

/** @param {number | bigint} number */
export const grouped = (number) => number.toLocaleString("en-US");

/** @param {number} number */
export const toTwoFigures = (number) =>
  number.toLocaleString("en-US", { maximumSignificantDigits: 2 });

/**
 * @param {number | bigint} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** @param {number[]} cell From 0, while people count from 1. */
export const cellName = ([row, column]) => `(${row + 1}, ${column + 1})`;

/** @type {[name: string, seconds: number][]} */
const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** @param {number} log10 Of a number that may be past any float. It comes out to two figures. */
export function byItsLogarithm(log10) {
  const raised = `${Math.round(log10)}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return log10 < 9 ? toTwoFigures(10 ** log10) : `10${raised}`;
}

/**
 * A time in words, to two figures. It comes as a power of ten, since it may be past any float.
 * @param {number} log10Seconds
 */
export function duration(log10Seconds) {
  if (log10Seconds < -2) return "under 0.01 seconds";
  const [name, seconds] =
    UNITS.find(([, length]) => log10Seconds >= Math.log10(2 * length)) ?? UNITS[4];
  const amount = byItsLogarithm(log10Seconds - Math.log10(seconds));
  return `${amount} ${name}${amount === "1" ? "" : "s"}`;
}
