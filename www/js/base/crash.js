// Tells a crash, after which a wasm instance cannot be trusted, from an error that was meant.

/**
 * A panic and a failed allocation both end in a trap. A full stack or buffer is a RangeError, and
 * a build with debug checks has a message of its own for an argument that finds no room.
 * @param {unknown} error
 * @returns {error is Error}
 */
export const isCrash = (error) =>
  error instanceof WebAssembly.RuntimeError ||
  error instanceof RangeError ||
  (error instanceof Error && error.message === "invalid malloc request");

/**
 * @param {string} subject
 * @param {Error} error
 */
export const crashMessage = (subject, { message }) =>
  `${subject} crashed or ran out of memory (${message}). Your position is kept.`;

/**
 * The message of an error in the user's input. A crash is thrown on, for the page to recover from.
 * @param {unknown} error
 */
export function complaintOf(error) {
  if (isCrash(error) || !(error instanceof Error)) throw error;
  return error.message;
}
