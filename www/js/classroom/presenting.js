// Presentation mode: the full screen, large type, thick lines, and keys for the player.

import { byId, element, firstShown, isTyping } from "../base/dom.js";
import { keyOf } from "../base/keys.js";
import { toast } from "../base/messages.js";
import { store } from "../state/store.js";

/**
 * A key presses the real button, so that whatever guards or hides the button does so for the key.
 * @param {...string} names The first of these that can be pressed is.
 */
function press(...names) {
  const controls = names.map((name) => firstShown(`#${name}`));
  controls.find((it) => it && !it.matches(":disabled, [aria-disabled=true]"))?.click();
}

/** A presenter's remote sends Page Down and Page Up. */
export const SHORTCUTS = [
  { keys: [" "], caps: ["Space"], does: "Solve, or pause", act: () => press("pause", "solve") },
  { keys: ["ArrowRight"], caps: ["→"], does: "Step", act: () => press("step") },
  { keys: ["ArrowLeft"], caps: ["←"], does: "Back", act: () => press("back") },
  {
    keys: ["PageDown"],
    caps: ["Page Down"],
    does: "A lesson's next page, or Step",
    act: () => press(store.doc.link.lesson ? "next-page" : "step"),
  },
  {
    keys: ["PageUp"],
    caps: ["Page Up"],
    does: "A lesson's previous page, or Back",
    act: () => press(store.doc.link.lesson ? "previous-page" : "back"),
  },
  { keys: ["r"], caps: ["R"], does: "Reset", act: () => press("reset") },
  { keys: ["Escape"], caps: ["Esc"], does: "Stop presenting", act: () => presentation?.abort() },
];

/** @type {AbortController | undefined} */
let presentation;

export function togglePresenting() {
  if (presentation) return presentation.abort();
  presentation = new AbortController();
  const { signal } = presentation;
  const root = document.documentElement;
  const styles = element("link", {
    rel: "stylesheet",
    href: new URL("presenting.css", import.meta.url).href,
  });
  const show = (/** @type {boolean} */ isOn) => {
    root.classList.toggle("presenting", isOn);
    byId("present").ariaPressed = `${isOn}`;
    byId("keys").hidden = !isOn;
  };
  document.head.append(styles);
  show(true);
  bindShortcuts(signal);
  toast("Space plays, the arrows step, and ? lists the keys.");

  // Where the full screen is refused, as on an iPhone, the rest still helps.
  root.requestFullscreen?.().catch(() => {});
  const followScreen = () => document.fullscreenElement || presentation?.abort();
  document.addEventListener("fullscreenchange", followScreen, { signal });
  signal.addEventListener("abort", () => {
    presentation = undefined;
    styles.remove();
    show(false);
    if (document.fullscreenElement) document.exitFullscreen();
  });
}

/** @param {AbortSignal} signal */
function bindShortcuts(signal) {
  // A control that was reached with Tab keeps its own keys. One that was merely clicked does not.
  let isTabbing = false;
  const isTaken = (/** @type {KeyboardEvent} */ { key, target }) => {
    if (!isTabbing || !(target instanceof Element)) return false;
    if (key === " ") return target.matches("button, summary, input, select, canvas");
    return key.startsWith("Arrow") && target.matches("input, select, [tabindex='0']");
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    isTabbing ||= event.key === "Tab";
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(keyOf(event)));
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (!shortcut || isModified || isTyping(event) || isTaken(event)) return;
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && document.querySelector("#folds [open]:focus-within")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(event.repeat && event.key === " ")) shortcut.act();
  };
  addEventListener("pointerdown", () => (isTabbing = false), { signal });
  addEventListener("keydown", onKey, { signal, capture: true });
}
