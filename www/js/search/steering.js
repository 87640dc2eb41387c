// You choose: the learner makes the solver's decisions, on the board or from a list.

import {
  button,
  byId,
  div,
  element,
  group,
  select,
  setAvailable,
  setOptions,
  setText,
} from "../base/dom.js";
import { announce } from "../base/messages.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";
import { Tally } from "./tally.js";

/** @import { Layer, Mark, Seen, Spot } from "../../lib/pegboard.js" */
/** @import { Overlay } from "../shell/stage.js" */
/** @typedef {NonNullable<Seen["options"]>[number]} Option */

const searchOf = () => store.mode.driver?.search;
const isFlipping = () => store.setup.steering === "flips";

/** The options that can be taken now. A network can be flipped as it runs. */
function openOptions() {
  const search = searchOf();
  const isBusy = store.isPlaying || store.mode.driver?.player?.isSeeking;
  const isOpen = search?.isSteered && (isFlipping() || !isBusy);
  return (isOpen && search.frame?.options) || [];
}

/** @type {(spot: Spot) => Option[]} */
const optionsAt = ([row, column]) =>
  openOptions().filter(({ at }) =>
    at.some(([r, c]) => r === Math.round(row) && c === Math.round(column)),
  );

/** @implements {Overlay} */
export class Steering {
  /** @type {{ among?: Option[], group?: string }} What the learner would rather decide first. */
  #asked = {};
  /** @type {string | undefined} About the spot that is pointed at. */
  #hint;
  #toggle = button("You choose", () => this.#flip(), { id: "you-choose" });
  #prompt = element("p");
  #groups = select([], (name) => this.#ask(name));
  #list = group("Options", "turn-options");
  #goOn = button("Go on", () => store.mode.driver?.solve());
  #takeBack = button("Take back", () => searchOf()?.takeBack());
  #handOver = button("Hand over", () => {
    searchOf()?.steer(false);
    store.mode.driver?.solve();
    this.#toggle.focus({ preventScroll: true });
  });
  #tally = new Tally();
  #box = group(
    "Your choices",
    "",
    div("turn-main", this.#prompt, this.#groups, this.#list, this.#goOn, this.#tally.box),
    div("row", this.#takeBack, this.#handOver),
  );

  constructor() {
    Object.assign(this.#box, { id: "turn", tabIndex: -1 });
    this.#groups.ariaLabel = "What to decide";
    byId("choose-slot").append(this.#toggle);
    byId("commentary").after(this.#box);
    byId("workspace").addEventListener("click", (event) => this.#takeKeypad(event), true);
  }

  /** While You choose is on, the board takes choices in place of edits. */
  get handlers() {
    return searchOf()?.isSteered ? this.#handlers : undefined;
  }

  /** @type {import("../render/types.js").Handlers} */
  #handlers = {
    tap: (spot) => {
      const options = optionsAt(spot);
      const offered = options.filter(({ group }) => group === this.#offered()[0]?.group);
      if (options.length === 1 || offered.length === 1) this.#choose(offered[0] ?? options[0]);
      else if (options.length > 1) this.#ask(options[0].group);
    },
    point: (spot) => {
      store.pointAt(spot && [Math.round(spot[0]), Math.round(spot[1])]);
      const hint = spot && this.#hintAt(spot);
      if (hint !== this.#hint) store.redraw();
      this.#hint = hint;
    },
    key: (key, cursor) => {
      if (isFlipping()) return false;
      const option = [...optionsAt(cursor), ...this.#offered()].find(({ label }) => label === key);
      if (option) this.#choose(option);
      return option !== undefined;
    },
  };

  /** @param {import("../views/view.js").Shown} shown */
  amend(shown) {
    if (!this.handlers) return shown;
    const isPresent = store.frame?.total === searchOf()?.frame?.total && !isFlipping();
    const at = (isPresent ? this.#offered() : []).flatMap((option) => option.at);
    // A role that no solver has is painted as a ring.
    const role = /** @type {Mark} */ (/** @type {string} */ ("option"));
    /** @type {Layer[]} */
    const marks = at.length > 0 ? [{ type: "marks", role, at, label: "Your options" }] : [];
    const help = isFlipping()
      ? "Click or tap a cell to flip its neuron."
      : "Choose on the board. To edit it, switch You choose off.";
    const layers = [...shown.layers, ...marks];
    return { ...shown, layers, chosen: undefined, hint: this.#hint ?? help };
  }

  draw() {
    const [search, { setup, isPlaying }] = [searchOf(), store];
    const isOn = Boolean(search?.isSteered);
    const ending = search?.frame?.ending;
    this.#toggle.hidden = !search || !setup.steering;
    this.#toggle.ariaPressed = `${isOn}`;
    const isTallied = Boolean(ending) && setup.choices.length > 0 && !isFlipping();
    const isHidden = store.doc.link.hidden.includes("solver");
    this.#box.hidden = isHidden || !(isOn || isTallied);
    this.#tally.show(isTallied && !isHidden ? setup : undefined);
    if (this.#box.hidden) return;

    const hadFocus = this.#box.contains(document.activeElement);
    const offered = isFlipping() ? [] : this.#offered();
    const isBusy = isPlaying || store.mode.driver?.player?.isSeeking;
    this.#offer(offered.length > 0 ? openOptions() : undefined, offered[0]?.group);
    const waiting = ending ? "The run is over." : isBusy ? "The solver goes on…" : "";
    const flipping = "Flip any neuron, and see whether the network recovers.";
    setText(this.#prompt, isFlipping() ? flipping : offered.length > 0 ? "Choose for" : waiting);
    this.#prompt.hidden = isTallied;
    this.#goOn.hidden = this.#prompt.textContent !== "";
    this.#handOver.hidden = isFlipping() || Boolean(ending);
    setAvailable(this.#takeBack, search?.lastChoice !== undefined);
    // The keyboard stays here from one decision to the next.
    const { activeElement } = document;
    const isLost =
      activeElement === this.#box ||
      !activeElement?.checkVisibility?.() ||
      activeElement === document.body;
    if (hadFocus && isLost)
      (this.#list.querySelector("button") ?? this.#box).focus({ preventScroll: true });
  }

  /** @param {Event} event A view's keypad writes no digit now, but chooses it. */
  #takeKeypad(event) {
    const pressed = event.target instanceof Element && event.target.closest(".keypad button");
    if (!pressed || !this.handlers) return;
    event.stopPropagation();
    const option = this.#offered().find(({ label }) => label === pressed.textContent);
    if (option) this.#choose(option);
  }

  /** @param {Spot} spot */
  #hintAt(spot) {
    const [first, second] = optionsAt(spot);
    if (second)
      return `Options for ${first.group}: ${optionsAt(spot)
        .map((it) => it.label)
        .join(", ")}.`;
    if (first) return `Choose ${first.words}.`;
    return openOptions().length > 0 ? "This cell is no option now." : undefined;
  }

  /** The options of one row, cell or variable: the solver's own, unless the learner asks for another. */
  #offered() {
    const options = openOptions();
    const { among, group } = this.#asked;
    const isSame = among?.length === options.length && among[0]?.key === options[0]?.key;
    return options.filter((it) => it.group === (isSame ? group : options[0].group));
  }

  #offer = derived(
    /** @type {(options: Option[] | undefined, name: string | undefined) => void} */
    (options = [], name) => {
      setOptions(this.#groups, [...new Set(options.map((it) => it.group))]);
      this.#groups.value = name ?? "";
      this.#groups.hidden = this.#list.hidden = options.length === 0;
      const own = options.filter((it) => it.group === name);
      const names = (/** @type {Option} */ { words }) => ({ title: words, "aria-label": words });
      this.#list.replaceChildren(
        ...own.map((it) => button(it.label, () => this.#choose(it), names(it))),
      );
    },
  );

  /** @param {string} group */
  #ask(group) {
    this.#asked = { among: openOptions(), group };
    announce(
      `Options for ${group}: ${this.#offered()
        .map(({ label }) => label)
        .join(", ")}.`,
    );
    store.redraw();
  }

  /** @param {Option} option */
  #choose({ key }) {
    [this.#asked, this.#hint] = [{}, undefined];
    searchOf()?.choose(key);
  }

  #flip() {
    const search = searchOf();
    search?.steer(!search.isSteered);
    // On a phone the button is a screen away from the board.
    if (search?.isSteered && byId("display").getBoundingClientRect().top < 0) scrollTo(0, 0);
  }
}
