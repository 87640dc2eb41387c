// Input that is too large, too far off or oddly saved: a prompt answer, and the board is kept.

import zlib from "node:zlib";
import { expect, test } from "./harness.js";

const BOARD = "#queens?size=6&seed=1&given=(1:2)";

/** A zlib stream of about a megabyte that unpacks to a gigabyte, as a link's value. */
function bomb() {
  const flushed = { finishFlush: zlib.constants.Z_FULL_FLUSH };
  const megabyte = zlib.deflateRawSync(Buffer.alloc(1 << 20, "a"), flushed);
  const stream = Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(1024).fill(megabyte)]);
  return `~${stream.toString("base64url")}`;
}

/** Runs in the page. Drops or pastes a text, a file's bytes, or a file of so many zeros. */
function hand({ how, text, bytes, size, selector = "body" }) {
  const data = new DataTransfer();
  const megabyte = new Blob([new Uint8Array(1 << 20)]);
  const zeros = new Blob(Array(Math.ceil((size ?? 0) / 2 ** 20)).fill(megabyte)).slice(0, size);
  if (text) data.setData("text/plain", text);
  else data.items.add(new File([bytes ? Uint8Array.from(bytes) : zeros], "file.txt"));
  const options = { dataTransfer: data, clipboardData: data, bubbles: true };
  const Kind = how === "drop" ? DragEvent : ClipboardEvent;
  document.querySelector(selector).dispatchEvent(new Kind(how, options));
}

test("a link that unpacks to a gigabyte, or has a step of twenty digits, keeps the board", async ({
  app,
  page,
}) => {
  await app.open(BOARD);
  for (const [link, message] of [
    [`#queens?size=8&given=${bomb()}`, "unpacks to more than the limit"],
    [`#queens?size=8&step=${"9".repeat(20)}`, "step must be a whole number from 0 to"],
  ]) {
    await page.evaluate(hand, { how: "paste", text: link });
    await expect(app.alert).toContainText(message);
    await expect(app.score).toHaveText("1 of 6");

    await app.visit(link);
    await expect(app.score).toHaveText("0 of 8");
    await expect(app.alert).toContainText(message);
    await app.press("Undo");
    await expect(app.score).toHaveText("1 of 6");
  }
});

test("the replay to a step that is years away can be called off", async ({ app, page }) => {
  const far = `step=${Number.MAX_SAFE_INTEGER}`;
  const endless = `#no-three?size=40&solver=method-a&hits=all&seed=1&given=(1:1)&${far}`;
  await app.open(endless);
  await expect(app.sentence).toHaveText(/^Replaying/);
  await expect.poll(() => page.workers().length).toBe(1);
  await app.press("Pause");
  await expect(app.sentence).toBeEmpty();
  await expect(app.score).toHaveText("1 of 80");
  await app.press("Solve");
  await expect(app.sentence).toHaveText(/^Replaying/);
  await app.press("Reset");
  await app.press("Step");
  await expect(app.count("Step")).toHaveText("1");
  expect(await app.value("given")).toBe("(1:1)");
});

test("a file past the size limit is refused unread, whichever way it comes", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new Error("it was read"));
  });
  await app.open(BOARD);
  const LIMIT = 128 << 20;
  for (const [how, size, message] of [
    ["drop", LIMIT + 1, "larger than the limit of 128 MB"],
    ["drop", LIMIT, "it was read"],
    ["paste", 5 * 2 ** 30, "larger than the limit of 128 MB"],
  ]) {
    await page.evaluate(hand, { how, size });
    await expect(app.alert).toContainText(message);
  }
  await app.press("Dismiss");
  await app.openLibrary();
  await page.evaluate(hand, { how: "drop", size: LIMIT, selector: "#library" });
  await expect(app.alert).toContainText("a lesson holds at most");
  await expect(app.score).toHaveText("1 of 6");
});

const ENCODINGS = [
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

test("a file in UTF-16 or with a byte-order mark is opened, dropped and pasted", async ({
  app,
  page,
}) => {
  await app.open("#queens");
  const ways = [
    (bytes) => app.openFile(bytes),
    ...["drop", "paste"].map((how) => (bytes) => page.evaluate(hand, { how, bytes: [...bytes] })),
  ];
  let size = 3;
  for (const encode of ENCODINGS) {
    for (const give of ways) {
      size++;
      await give(
        encode(`Q${".".repeat(size - 1)}\r\n${`${".".repeat(size)}\r\n`.repeat(size - 1)}`),
      );
      await expect(app.score).toHaveText(`1 of ${size}`);
    }
  }
  for (const [index, encode] of ENCODINGS.entries()) {
    await app.openLibrary();
    const bytes = [...encode(`lesson: Ünï ${index}\r\nstep: One\r\nlink: queens\r\n`)];
    await page.evaluate(hand, { how: "drop", bytes, selector: "#library" });
    await expect(page.locator("#lesson")).toContainText(`Ünï ${index}`);
  }
});

test("text with a byte-order mark or full-width signs is read in every field", async ({
  app,
  page,
}) => {
  const odd = (text) =>
    `\ufeff${text.replace(/[!-~]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0))}\u200b`;
  await app.open("#queens");
  await page.evaluate(hand, { how: "paste", text: odd(BOARD) });
  await expect(app.score).toHaveText("1 of 6");
  await page.evaluate(hand, { how: "paste", text: odd("[2,4,1,3]") });
  await expect(app.status).toHaveText(/^Solved/);
  await app.tab("Your clauses");
  await app.field("Your clauses").fill(odd("-p_1_1 | -p_2_1"));
  await app.press("Check my clauses");
  await expect(page.locator("#marking")).toHaveText(/^Not yet: your clauses allow/);

  await app.visit("#sat");
  await app.field("Formula").fill(odd("(a | b) & -a"));
  await expect(app.score).toHaveText("2 clauses");
  await app.visit("#automorphic");
  await app.type("Your number", odd("376"));
  await expect(app.status).toHaveText(/^Solved/);
  await app.visit("#nine-dots");
  await app.tab("Edit a genome");
  await app.type("Genome text", odd('[[0,2],[1,2],"turn",[1,1],[1,0]]'));
  await expect(page.locator("#main-panels .token")).toHaveCount(5);
});
