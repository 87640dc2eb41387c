// Small helpers for building the page. Text always goes in as text, never as markup.

/** @type {Record<string, string>} */
const ICONS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  step: "M6 5.5v13l9-6.5zM19 5v14",
  back: "M18 5.5v13L9 12zM5 5v14",
  reset: "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  clear: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  lessons: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  compare: "M4 4v16M4 7h15M4 12h8M4 17h12",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  present: "M3 4h18v12H3zM12 16v4M8 20h8",
  share: "M12 15V4M8 7.5 12 3.5l4 4M5 12v8h14v-8",
};

/**
 * Attributes that start with `on` are listeners; `false` and `undefined` leave one out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false)
      made.setAttribute(name, value === true ? "" : `${value}`);
  }
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {Record<string, string>} attributes
 */
export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, label);
}

let fieldCount = 0;

/**
 * A control under its label or, with `help`, beside it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {{ help?: string, narrow?: boolean }} options
 */
export function field(label, control, { help, narrow } = {}) {
  control.id ||= `field-${++fieldCount}`;
  const made = element(
    "div",
    { class: "field" },
    element("label", { for: control.id }, label),
    control,
  );
  made.classList.toggle("narrow", Boolean(narrow));
  if (help) {
    made.classList.add("described");
    made.append(element("p", { class: "muted", id: `${control.id}-help` }, help));
    control.setAttribute("aria-describedby", `${control.id}-help`);
  }
  return made;
}

/**
 * @param {(readonly [value: string, label: string])[]} options
 * @param {(value: string) => void} onChange
 */
export function select(options, onChange) {
  const made = element("select", { onchange: () => onChange(made.value) });
  made.append(...options.map(([value, label]) => element("option", { value }, label)));
  return made;
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Leaves the element alone where nothing changes, so that a screen reader does not repeat it.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Unlike `disabled`, this lets the button keep the keyboard's focus.
 * @param {HTMLElement} target
 * @param {boolean} isAvailable
 */
export function setAvailable(target, isAvailable) {
  target.setAttribute("aria-disabled", `${!isAvailable}`);
}

export function drawIcons() {
  for (const target of document.querySelectorAll("[data-icon]")) {
    const path = svgElement("path", { d: ICONS[target.getAttribute("data-icon") ?? ""] });
    target.prepend(svgElement("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, path));
  }
}

/** @param {Event} event */
export function isTyping({ target }) {
  return (
    target instanceof Element && target.matches("textarea, input[type=text], input[type=number]")
  );
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Returns whether the browser allowed it.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The first match that takes up room on the page.
 * @param {string} selector
 */
export function firstShown(selector) {
  const matches = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
  return [...matches].find((match) => match.getClientRects().length > 0);
}

/**
 * Adds a stylesheet that only one view needs.
 * @param {URL} address
 */
export function addStyles(address) {
  const link = element("link", { rel: "stylesheet", href: address.href });
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en-US");
}

/**
 * @param {string} title
 * @param {...Node} content
 */
export function fold(title, ...content) {
  return element(
    "details",
    {},
    element("summary", {}, title),
    element("div", { class: "stack" }, ...content),
  );
}

/** @type {[name: string, seconds: number][]} */
const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/**
 * A time in words, to two figures. It comes as a power of ten, since it may be past any float.
 * @param {number} log10Seconds
 */
export function duration(log10Seconds) {
  if (log10Seconds < -2) return "under 0.01 seconds";
  const [name, seconds] =
    UNITS.find(([, length]) => log10Seconds >= Math.log10(2 * length)) ?? UNITS[4];
  const exponent = log10Seconds - Math.log10(seconds);
  const raised = `${Math.round(exponent)}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  const amount = exponent < 9 ? grouped(Number((10 ** exponent).toPrecision(2))) : `10${raised}`;
  return `${amount} ${name}${amount === "1" ? "" : "s"}`;
}
