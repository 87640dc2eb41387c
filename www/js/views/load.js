// Each puzzle's view is the folder of its name, and loads when it is first wanted.

/**
 * @param {string} puzzle A name from the catalogue.
 * @returns {Promise<import("./view.js").View>}
 */
export const loadView = (puzzle) => import(`./${puzzle}/view.js`);
