// Share: a link, its QR code, an embedded view, a picture and a worksheet.

import * as wasm from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { openDialog } from "../base/dialog.js";
import {
  addStyles,
  button,
  buttonRow,
  element,
  field,
  fieldRow,
  muted,
  select,
  stack,
} from "../base/dom.js";
import { grouped } from "../base/figures.js";
import { download } from "../base/files.js";
import { showError, toast } from "../base/messages.js";
import { addressOf, LONGEST_LINK } from "../bench/address.js";
import { savePosition } from "../shell/saving.js";
import { copyButton } from "./copy-button.js";
import { embeddingOf } from "./embedding.js";
import { asPng, asSvg, pictureOfPage } from "./picture.js";
import { qrCode } from "./qr.js";
import { printWorksheet } from "./worksheet.js";

/** @import { Workbench } from "../bench/workbench.js" */

await addStyles("share.css", import.meta.url);

const OWN_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @param {Workbench} bench
 * @param {string} link What was on screen when Share was pressed.
 * @param {Promise<boolean>} isCopied
 */
export async function openShare(bench, link, isCopied) {
  const offers = offersOf(bench, link);
  const linkBox = stack();
  const embedding = embeddingOf(bench.framing.hide);
  const show = (/** @type {string} */ title) => {
    embedding.box.hidden = true;
    try {
      const chosen = offers[title]();
      if (chosen.length > LONGEST_LINK) return linkBox.replaceChildren(tooLong(bench, chosen));
      linkBox.replaceChildren(...linkParts(addressOf(chosen)));
      embedding.show(chosen);
    } catch (error) {
      linkBox.replaceChildren(
        element("p", { class: "callout", role: "alert" }, complaintOf(error)),
      );
    }
  };
  const choice = select(Object.keys(offers), show);
  show(choice.value);
  const choosing = field("What to share", choice);
  openDialog("Share", choosing, linkBox, pictureButtons(bench), embedding.box);
  if (await isCopied) toast("Link copied");
}

/**
 * Each gives a link, or throws the reason why there is none.
 * @param {Workbench} bench
 * @param {string} link
 * @returns {Record<string, () => string>}
 */
function offersOf(bench, link) {
  const start = wasm.framed(bench.scene.link, bench.framing);
  return {
    "What is on screen": () => link,
    ...(start !== link && { "The start of this run": () => start }),
    "A challenge, to solve by hand": () => challengeLink(bench),
  };
}

/**
 * The link to a challenge on the user's own pieces, with no progress in it. Throws the reason where
 * they make none.
 * @param {Workbench} bench
 */
function challengeLink({ scene, framing }) {
  const alone = { ...wasm.openLink("").framing, mode: "challenge", hide: framing.hide };
  return wasm.framed(wasm.challengeOn(scene.link), alone);
}

/** @param {string} address */
function linkParts(address) {
  const box = element("input", { type: "text", readonly: true, value: address });
  const warning = "This address opens on this computer only. A class needs the site on a web host.";
  return [
    fieldRow(field("Link", box), copyButton("link", box)),
    qrCode(address),
    ...(OWN_HOST.test(location.hostname) ? [muted(warning)] : []),
  ];
}

/**
 * @param {Workbench} bench
 * @param {string} link
 */
function tooLong(bench, link) {
  const [length, most] = [link.length, LONGEST_LINK].map(grouped);
  const reason = `This is too long for a link or a QR code: ${length} characters, and the limit is ${most}. Share it as a file instead.`;
  const save = () => savePosition(bench);
  return element(
    "div",
    { class: "callout" },
    element("p", {}, reason),
    button("Download the file", save),
  );
}

/** @param {Workbench} bench */
function pictureButtons(bench) {
  const saver = (/** @type {string} */ kind, /** @type {typeof asPng | typeof asSvg} */ convert) =>
    button(`Save ${kind}`, async () => {
      try {
        const picture = pictureOfPage(document.title);
        download(`${bench.scene.puzzle}.${kind.toLowerCase()}`, await convert(picture));
      } catch (error) {
        showError(error);
      }
    });
  return buttonRow(
    saver("PNG", asPng),
    saver("SVG", asSvg),
    button("Print worksheet", printWorksheet),
  );
}
