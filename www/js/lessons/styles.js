// Importing this loads the stylesheet of lessons and challenges, once.

import { addStyles } from "../dom.js";

await addStyles(new URL("lessons.css", import.meta.url));
