// Share: a link, its QR code, an embedded view, a picture and a worksheet.

import * as wasm from "../../lib/pegboard.js";
import { openDialog } from "../base/dialog.js";
import { button, copy, download, element, field, fold, grouped, select } from "../base/dom.js";
import { showError, toast } from "../base/messages.js";
import { addressOf, LONGEST_LINK } from "../bench/address.js";
import { challengeLink } from "../lessons/challenge.js";
import { savePosition } from "../shell/transfer.js";
import { asPng, asSvg, pictureOfPage } from "./picture.js";
import { qrCode } from "./qr.js";
import { printWorksheet } from "./worksheet.js";

/** @import { Workbench } from "../bench/workbench.js" */

/** What an embedded view hides until the teacher chooses otherwise. */
const USUALLY_HIDDEN = "puzzles,lessons,compare,share,examples,settings,files";
const OWN_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @param {Workbench} bench
 * @param {string} link What was on screen when Share was pressed.
 * @param {Promise<boolean>} isCopied
 */
export async function openShare(bench, link, isCopied) {
  const offers = offersOf(bench, link);
  const linkBox = element("div", { class: "stack" });
  const embedding = embeddingOf(bench.framing.hide || USUALLY_HIDDEN);
  const show = (/** @type {string} */ title) => {
    embedding.box.hidden = true;
    try {
      const chosen = offers[title]();
      if (chosen.length > LONGEST_LINK) return linkBox.replaceChildren(tooLong(bench, chosen));
      linkBox.replaceChildren(...linkParts(addressOf(chosen)));
      embedding.show(chosen);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      linkBox.replaceChildren(element("p", { class: "callout", role: "alert" }, message));
    }
  };
  const choice = select(
    Object.keys(offers).map((title) => [title, title]),
    show,
  );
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

/** @param {string} address */
function linkParts(address) {
  const box = element("input", { type: "text", readonly: true, value: address });
  const warning = "This address opens on this computer only. A class needs the site on a web host.";
  return [
    element("div", { class: "fields" }, field("Link", box), copyButton("link", box)),
    qrCode(address),
    ...(OWN_HOST.test(location.hostname) ? [element("p", { class: "muted" }, warning)] : []),
  ];
}

/**
 * @param {Workbench} bench
 * @param {string} link
 */
function tooLong(bench, link) {
  const [length, most] = [link.length, LONGEST_LINK].map(grouped);
  const reason = `This is too long for a link or a QR code: ${length} characters, and the limit is ${most}. Share it as a file instead.`;
  const save = () => savePosition(bench, bench.puzzle.formats[0].name);
  return element(
    "div",
    { class: "callout" },
    element("p", {}, reason),
    button("Download the file", save),
  );
}

/**
 * @param {string} what
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 */
function copyButton(what, box) {
  box.addEventListener("focus", () => box.select());
  return button(`Copy ${what}`, async () => {
    if (await copy(box.value)) return toast(`Copied the ${what}`);
    box.focus();
    toast(`This browser does not let the page copy. The ${what} is selected: copy it from there.`);
  });
}

/** @param {string} hide The parts that are ticked at first. */
function embeddingOf(hide) {
  let link = "";
  const code = element("textarea", { readonly: true, rows: 3 });
  const ticks = wasm.pageParts().map(({ name, title }) => {
    const checked = hide.split(",").includes(name);
    const input = element("input", { type: "checkbox", value: name, checked });
    return { input, label: element("label", {}, input, title) };
  });
  const write = () => {
    const ticked = ticks.filter(({ input }) => input.checked).map(({ input }) => input.value);
    code.value = element("iframe", {
      src: addressOf(wasm.hiding(link, ticked.join())),
      title: document.title,
      width: "100%",
      height: 640,
      allow: "fullscreen; clipboard-write",
      loading: "lazy",
    }).outerHTML;
  };
  const box = fold(
    "Embed in a page",
    element(
      "fieldset",
      { class: "parts", onchange: write },
      element("legend", {}, "Hide"),
      ...ticks.map(({ label }) => label),
    ),
    field("Code for your page", code),
    element("div", { class: "buttons" }, copyButton("code", code)),
  );
  const show = (/** @type {string} */ chosen) => {
    link = chosen;
    box.hidden = false;
    write();
  };
  return { box, show };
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
  return element(
    "div",
    { class: "buttons" },
    saver("PNG", asPng),
    saver("SVG", asSvg),
    button("Print worksheet", printWorksheet),
  );
}
