// Share: a link, its QR code, an embedded view, a picture and a worksheet.

import { copy, copyButton } from "../base/clipboard.js";
import { complaintOf } from "../base/crash.js";
import { openDialog } from "../base/dialog.js";
import {
  button,
  buttonRow,
  div,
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
import { savePosition } from "../shell/saving.js";
import { addressOf, LONGEST_LINK, lessonAlone } from "../state/address.js";
import { Doc } from "../state/document.js";
import { store } from "../state/store.js";
import { withViewing } from "../state/viewing.js";
import { embeddingOf } from "./embedding.js";
import { asPng, asSvg, pictureOf } from "./picture.js";
import { qrCode } from "./qr.js";
import { printWorksheet } from "./worksheet.js";

/** @import { Stage } from "../shell/stage.js" */

const OWN_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;
const ON_SCREEN = "What is on screen";
const CHALLENGE = "A challenge, to solve by hand";
const LESSON = "The lesson, from its start";

/**
 * The clipboard and all that is on the card follow the choice at its top.
 * @param {Stage} stage
 * @param {boolean} isForLesson Whether the lesson is the first choice.
 */
export function openShare(stage, isForLesson) {
  const { gentleHints } = store.setup;
  const hints = element("input", { type: "checkbox", checked: Boolean(gentleHints?.length) });
  hints.addEventListener("change", () => show(choice.value).catch(showError));
  const hintsField = field("Allow hints, and count them", hints);
  const offers = offersOf(store.doc, () => hints.checked);
  const [box, embedding] = [stack(), embeddingOf(store.doc.link.hidden)];
  const show = async (/** @type {string} */ title) => {
    embedding.box.hidden = true;
    hintsField.hidden = title !== CHALLENGE || !gentleHints;
    toast("");
    try {
      const doc = offers[title]();
      const isTask = title === CHALLENGE || store.mode.hasTask;
      const whole = isTask ? doc.wholeLink : withViewing(doc.wholeLink);
      const link = title === LESSON ? lessonAlone(whole) : whole.text;
      const position = title === ON_SCREEN ? undefined : doc.position;
      const pictures = title === LESSON ? "" : pictureButtons(stage, doc, position);
      if (link.length > LONGEST_LINK) return box.replaceChildren(tooLong(doc), pictures);
      box.replaceChildren(...linkParts(addressOf(link)), pictures);
      embedding.show(link);
      // Safari lets a page copy only during the click itself, so nothing is awaited before this.
      if ((await copy(addressOf(link))) && title === choice.value) toast("Link copied");
    } catch (error) {
      box.replaceChildren(element("p", { class: "callout", role: "alert" }, complaintOf(error)));
    }
  };
  const choice = select(Object.keys(offers), (title) => show(title).catch(showError));
  openDialog("Share", field("What to share", choice), hintsField, box, embedding.box);
  choice.value = isForLesson ? LESSON : ON_SCREEN;
  return show(choice.value);
}

/**
 * Each gives a document, or throws the reason why there is none.
 * @param {Doc} doc
 * @param {() => boolean} allowsHints
 * @returns {Record<string, () => Doc>}
 */
function offersOf(doc, allowsHints) {
  const { link, wholeLink, setup } = doc;
  const { lesson } = link;
  return {
    [ON_SCREEN]: () => doc,
    ...(link.text !== wholeLink.text && { "The start of this run": () => Doc.of(link) }),
    ...(lesson && { [LESSON]: () => Doc.of(link.withLesson({ name: lesson.name })) }),
    [CHALLENGE]: () => {
      const task = link.withSetup(setup.challenge()).withLesson(undefined);
      return Doc.of(task.withMode("challenge").withHints(allowsHints() ? 0 : undefined));
    },
  };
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

/** @param {Doc} doc */
function tooLong(doc) {
  const [length, most] = [doc.wholeLink.text.length, LONGEST_LINK].map(grouped);
  const reason = `This is too long for a link or a QR code: ${length} characters, and the limit is ${most}. Share it as a file instead.`;
  const save = button("Download the file", () => savePosition(doc));
  return div("callout", element("p", {}, reason), save);
}

/**
 * @param {Stage} stage
 * @param {Doc} doc
 * @param {string} [position] What to picture, if not the screen.
 */
function pictureButtons(stage, doc, position) {
  const saver = (/** @type {string} */ kind, /** @type {typeof asPng | typeof asSvg} */ convert) =>
    button(`Save ${kind}`, async () => {
      try {
        const picture = pictureOf(stage, position);
        download(`${store.setup.puzzle}.${kind.toLowerCase()}`, await convert(picture));
      } catch (error) {
        showError(error);
      }
    });
  return buttonRow(
    saver("PNG", asPng),
    saver("SVG", asSvg),
    button("Print worksheet", () => printWorksheet(doc)),
  );
}
