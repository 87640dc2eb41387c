// Whatever imports this waits for the stylesheet of races and experiments.

import { addStyles } from "../base/dom.js";

await addStyles(new URL("./compare.css", import.meta.url));
