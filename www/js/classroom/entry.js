// Sharing, presenting, embedding, printing and offline use.

import { closeDialog, isDialogOpen } from "../base/dialog.js";
import { byId, isTyping } from "../base/dom.js";
import { keyOf } from "../base/keys.js";
import { showError } from "../base/messages.js";
import { isEmbedded } from "../base/storage.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";
import { toggleKeyList } from "./key-list.js";
import { storeForOffline } from "./offline.js";
import { togglePresenting } from "./presenting.js";
import { openShare } from "./share.js";
import { bindPrinting } from "./worksheet.js";

/** @param {import("../shell/stage.js").Stage} stage */
export function bindClassroom(stage) {
  byId("share").addEventListener("click", () => openShare(stage, false).catch(showError));
  addEventListener("share-lesson", () => openShare(stage, true).catch(showError));
  byId("present").addEventListener("click", togglePresenting);
  byId("keys").addEventListener("click", toggleKeyList);
  addEventListener("keydown", (event) => {
    if (keyOf(event) === "?" && !isTyping(event)) toggleKeyList();
  });
  bindPrinting(stage);
  // The reader of a page that embeds a view has not asked for a copy of the site.
  if (!isEmbedded) storeForOffline().catch(() => {});

  // css/hidden.css says what each part covers.
  const hide = derived((/** @type {string} */ parts) => {
    document.documentElement.dataset.hide = parts;
  });
  // The card is about one setup, and Undo or a pasted link may bring another while it is open.
  const dropShare = derived((/** @type {string} */ _) => isDialogOpen("Share") && closeDialog());
  return () => {
    hide(store.doc.link.hidden.join(" "));
    dropShare(store.doc.link.text);
  };
}
