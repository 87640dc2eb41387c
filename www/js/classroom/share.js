// Share: a link, its QR code, an embedded view, a picture and a worksheet.

import * as wasm from "../../lib/pegboard.js";
import { button, copy, download, element, field, fold, grouped, select } from "../dom.js";
import { addressOf, LONGEST_LINK } from "../shell/address.js";
import { showError, toast } from "../shell/messages.js";
import { savePosition } from "../shell/transfer.js";
import { openDialog } from "./dialog.js";
import { asPng, asSvg, pictureOfPage } from "./picture.js";
import { qrCode } from "./qr.js";
import { printWorksheet } from "./worksheet.js";

/** @import { Framing } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../shell/workbench.js" */
/** @typedef {{ title: string, plainLink: string, framing: Framing }} Offer */

/** What an embedded view hides until the teacher chooses otherwise. */
const USUALLY_HIDDEN = "puzzles,lessons,compare,share,examples,settings,files";
const OWN_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @param {Workbench} bench
 * @param {string} plainLink What was on screen when Share was pressed.
 * @param {Promise<boolean>} isCopied
 */
export async function openShare(bench, plainLink, isCopied) {
  const offers = offersOf(bench, plainLink);
  const linkBox = element("div", { class: "stack" });
  const embedding = embeddingOf(offers[0]);
  const show = (/** @type {Offer} */ offer) => {
    const link = wasm.framed(offer.plainLink, offer.framing);
    const fits = link.length <= LONGEST_LINK;
    linkBox.replaceChildren(...(fits ? linkParts(addressOf(link)) : tooLong(bench, link)));
    embedding.box.hidden = !fits;
    if (fits) embedding.show(offer);
  };
  const choice = select(
    offers.map(({ title }, index) => [`${index}`, title]),
    (index) => show(offers[Number(index)]),
  );
  show(offers[0]);
  const choosing = offers.length > 1 ? [field("What to share", choice)] : [];
  openDialog("Share", ...choosing, linkBox, pictureButtons(bench), embedding.box);
  if (await isCopied) toast("Link copied");
}

/**
 * @param {Workbench} bench
 * @param {string} plainLink
 * @returns {Offer[]}
 */
function offersOf({ scene, framing }, plainLink) {
  const offers = [{ title: "What is on screen", plainLink, framing }];
  if (plainLink !== scene.link)
    offers.push({ title: "The start of this run", plainLink: scene.link, framing });
  if (framing.mode !== "challenge")
    offers.push({
      title: "A challenge, with the solvers hidden",
      plainLink: scene.link,
      framing: { ...framing, mode: "challenge", vs: "", trials: "", lesson: "" },
    });
  return offers;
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
  return [
    element(
      "div",
      { class: "callout" },
      element("p", {}, reason),
      button("Download the file", save),
    ),
  ];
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

/** @param {Offer} offer */
function embeddingOf(offer) {
  const hide = offer.framing.hide || USUALLY_HIDDEN;
  const code = element("textarea", { readonly: true, rows: 3 });
  const ticks = wasm.pageParts().map(({ name, title }) => {
    const checked = hide.split(",").includes(name);
    const input = element("input", { type: "checkbox", value: name, checked });
    return { input, label: element("label", {}, input, title) };
  });
  const write = () => {
    const ticked = ticks.filter(({ input }) => input.checked).map(({ input }) => input.value);
    code.value = element("iframe", {
      src: addressOf(wasm.framed(offer.plainLink, { ...offer.framing, hide: ticked.join() })),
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
  const show = (/** @type {Offer} */ chosen) => {
    offer = chosen;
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
    button("Print worksheet", () => printWorksheet(bench)),
  );
}
