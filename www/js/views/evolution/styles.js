// Importing this loads the stylesheet of the evolution views, once.

import { addStyles } from "../../base/dom.js";

await addStyles(new URL("evolution.css", import.meta.url));
