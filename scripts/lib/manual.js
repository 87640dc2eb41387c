// Turns docs/ into the site's manual. The README's table gives the order of its pages.

import fs from "node:fs";
import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";

/** @typedef {{ part: string, title: string, file: string, holds: string }} Entry */

const markdown = new MarkdownIt();
const { escapeHtml } = markdown.utils;

/** A link to the playground, as the docs write one, unless it has a gap to fill in. */
const PLAYABLE =
  /^#(no-three|queens|sudoku|sat|nine-dots|intersection|magic-square|automorphic|self-describing)(\?[^\s…]*[^\s…=])?$/;

markdown.renderer.rules.code_inline = (tokens, index) => {
  const text = escapeHtml(tokens[index].content);
  const code = `<code>${text}</code>`;
  return PLAYABLE.test(text) ? `<a href="../${text}">${code}</a>` : code;
};
// What is too wide scrolls by itself, and the keyboard must be able to do that too.
markdown.renderer.rules.table_open = () => '<div class="wide" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => "</table></div>";
markdown.renderer.rules.fence = (tokens, index) =>
  `<pre tabindex="0"><code>${escapeHtml(tokens[index].content)}</code></pre>`;

/**
 * Headings get the names that they have on GitHub, so that one link serves both.
 * @param {string} text
 */
function toHtml(text) {
  const [tokens, slugger] = [markdown.parse(text, {}), new Slugger()];
  tokens.forEach((token, index) => {
    const words = tokens[index + 1]?.children?.map(({ content }) => content).join("") ?? "";
    if (token.type === "heading_open") token.attrSet("id", slugger.slug(words));
  });
  return markdown.renderer
    .render(tokens, markdown.options, {})
    .replace(/<a href="([\w-]+)\.md/g, '<a href="$1.html')
    .replace(/<a href="\.\.\/[^#"][^"]*">(.*?)<\/a>/gs, "$1");
}

/**
 * @param {string} readme
 * @returns {Entry[]}
 */
function contentsOf(readme) {
  const rows = readme.matchAll(/^\|(.*?)\| \[(.+?)\]\(docs\/(.+?)\.md\) +\|(.*?)\|$/gm);
  let part = "";
  return [...rows].map(([, first, title, file, holds]) => {
    part = first.trim() || part;
    return { part, title, file, holds: holds.trim() };
  });
}

/**
 * @param {Entry[]} contents
 * @param {(entry: Entry) => string} item
 */
function byPart(contents, item) {
  return [...new Set(contents.map(({ part }) => part))]
    .map((part) => {
      const items = contents.filter((entry) => entry.part === part).map(item);
      return `<h2>${escapeHtml(part)}</h2><ul>${items.join("")}</ul>`;
    })
    .join("");
}

/**
 * @param {string} site
 */
export function writeManual(site) {
  const readme = fs.readFileSync("README.md", "utf8");
  const frame = fs.readFileSync("www/manual.html", "utf8");
  const contents = contentsOf(readme);
  fs.rmSync(`${site}/manual`, { recursive: true, force: true });
  fs.mkdirSync(`${site}/manual`);

  const write = (/** @type {string} */ file, /** @type {Record<string, string>} */ parts) =>
    fs.writeFileSync(
      `${site}/manual/${file}.html`,
      frame.replace(/<!-- (\w+) -->|\$(title)/g, (_, part, title) => parts[part ?? title] ?? ""),
    );
  for (const { title, file } of contents) {
    const link = (/** @type {Entry} */ it) =>
      `<li><a href="${it.file}.html"${it.file === file ? ' aria-current="page"' : ""}>${escapeHtml(it.title)}</a></li>`;
    write(file, {
      title: escapeHtml(title),
      text: toHtml(fs.readFileSync(`docs/${file}.md`, "utf8")),
      contents: `<nav aria-label="Pages">${byPart(contents, link)}</nav>`,
    });
  }
  const card = (/** @type {Entry} */ { file, title, holds }) =>
    `<li><a href="${file}.html"><b>${escapeHtml(title)}</b> ${markdown.renderInline(holds)}</a></li>`;
  const summary = toHtml(readme.split("\n\n").find((part) => /^\w/.test(part)) ?? "");
  write("index", {
    title: "Manual",
    text: `<h1>Manual</h1>${summary}<div class="cards">${byPart(contents, card)}</div>`,
  });
}
