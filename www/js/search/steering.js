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

const momentOf = () =>
  `${store.setup.link} ${searchOf()?.frame?.restart} ${searchOf()?.frame?.step}`;

/** @param {Option[]} options */
const inWords = (options) =>
  `Options for ${options[0].group}: ${options.map(({ label }) => label).join(", ")}.`;

/** @implements {Overlay} */
export class Steering {
  /** @type {{ at?: string, keys?: Set<string> }} What the learner would rather decide first. */
  #asked = {};
  /** @type {string | undefined} About the spot that is pointed at. */
  #hint;
  /** @type {Option | undefined} */
  #pointed;
  #toggle = button("You choose", () => this.#flip(), { id: "you-choose" });
  #prompt = element("p");
  #groups = select([], (name) => this.#ask(openOptions().filter((it) => it.group === name)));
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
      else if (options.length > 1) this.#ask(offered.length > 0 ? offered : options);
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
    const offered = isPresent ? this.#offered() : [];
    const pointed = offered.find(({ key }) => key === this.#pointed?.key);
    const at = (pointed ? [pointed] : offered).flatMap((option) => option.at);
    // A role that no solver has is painted as a ring.
    const role = /** @type {Mark} */ (/** @type {string} */ ("option"));
    /** @type {Layer[]} */
    const marks = at.length > 0 ? [{ type: "marks", role, at, label: "Your options" }] : [];
    const help = isFlipping()
      ? "Click or tap a cell to flip its neuron."
      : "The decisions are yours. To edit, switch You choose off.";
    const layers = [...shown.layers, ...marks];
    return {
      ...shown,
      layers,
      chosen: undefined,
      hint: pointed ? `Choose ${pointed.words}.` : (this.#hint ?? help),
    };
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
    const offered = this.#box.hidden || isFlipping() ? [] : this.#offered();
    byId("app").toggleAttribute("data-steered", !this.#box.hidden);
    byId("app").toggleAttribute("data-offers", offered.length > 0);
    if (this.#box.hidden) return;

    const hadFocus = this.#box.contains(document.activeElement);
    const isBusy = isPlaying || store.mode.driver?.player?.isSeeking;
    this.#offer(`${momentOf()} ${offered.map(({ key }) => key)}`);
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
      !activeElement?.getClientRects().length ||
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
    const options = optionsAt(spot);
    if (options.length > 1) return inWords(options);
    if (options.length > 0) return `Choose ${options[0].words}.`;
    return openOptions().length > 0 ? "That is no option now." : undefined;
  }

  /** The options of one row, cell or variable: the solver's own, unless the learner asks for others. */
  #offered() {
    const [all, { at, keys }] = [openOptions(), this.#asked];
    const asked = at === momentOf() ? all.filter(({ key }) => keys?.has(key)) : [];
    return asked.length > 0 ? asked : all.filter(({ group }) => group === all[0].group);
  }

  /** Its argument only tells when the list must be made again. */
  #offer = derived((/** @type {string} */ _keys) => {
    const offered = isFlipping() ? [] : this.#offered();
    setOptions(
      this.#groups,
      offered.length > 0 ? [...new Set(openOptions().map((it) => it.group))] : [],
    );
    this.#groups.value = offered[0]?.group ?? "";
    this.#groups.hidden = this.#list.hidden = offered.length === 0;
    this.#list.replaceChildren(...offered.map((option) => this.#buttonFor(option)));
  });

  /** @param {Option} option Pointing at its button shows it on the board. */
  #buttonFor(option) {
    const { label, words } = option;
    const made = button(label, () => this.#choose(option), {
      title: words,
      "aria-label": `${label}: ${words}`,
    });
    const point = (/** @type {Option | undefined} */ pointed) => () => {
      this.#pointed = pointed;
      store.redraw();
    };
    made.onpointerenter = made.onfocus = point(option);
    made.onpointerleave = made.onblur = point(undefined);
    return made;
  }

  /** @param {Option[]} options */
  #ask(options) {
    this.#asked = { at: momentOf(), keys: new Set(options.map(({ key }) => key)) };
    announce(inWords(options));
    store.redraw();
  }

  /** @param {Option} option */
  #choose({ key }) {
    this.#hint = this.#pointed = undefined;
    searchOf()?.choose(key);
  }

  #flip() {
    const search = searchOf();
    search?.steer(!search.isSteered);
    // On a phone the button is a screen away from the board.
    if (search?.isSteered && byId("display").getBoundingClientRect().top < 0) scrollTo(0, 0);
  }
}
