// Sharing, presenting, embedding, printing and offline use. Most of it loads when it is first wanted.

import { byId, isTyping, loadEarly } from "../base/dom.js";
import { copy } from "../base/files.js";
import { showError } from "../base/messages.js";
import { addressOf, LONGEST_LINK } from "../bench/address.js";
import { bindHiding } from "./hiding.js";

/** @import { Workbench } from "../bench/workbench.js" */

/** @param {Workbench} bench */
export function bindClassroom(bench) {
  byId("share").addEventListener("click", () => {
    const { link } = bench;
    // Safari lets a page copy only during the click itself.
    const isCopied = link.length <= LONGEST_LINK ? copy(addressOf(link)) : Promise.resolve(false);
    import("./share.js").then(({ openShare }) => openShare(bench, link, isCopied)).catch(showError);
  });
  byId("present").addEventListener("click", () => {
    import("./presenting.js").then((it) => it.togglePresenting()).catch(showError);
  });
  const showKeys = () => import("./key-list.js").then((it) => it.toggleKeyList()).catch(showError);
  byId("keys").addEventListener("click", showKeys);
  addEventListener("keydown", (event) => {
    if (event.key === "?" && !isTyping(event)) showKeys();
  });

  // Printing does not wait for a module to load, so this one has to be there beforehand.
  loadEarly(() => import("./worksheet.js").then((it) => it.bindPrinting(bench)));
  // The reader of a page that embeds a view has not asked for a copy of the site.
  if (window.top === window)
    bench.addEventListener("change", () => storeForOffline().catch(() => {}), { once: true });
  return bindHiding(bench);
}

/** Where service workers are missing or forbidden this fails, and the site works online as ever. */
async function storeForOffline() {
  await navigator.serviceWorker.register(new URL("../../../service-worker.js", import.meta.url));
}
