// Sets the LaTeX of a blackboard: symbols, indices, bounds and fractions. A command that it does not
// know stays as typed.

import { element } from "../base/dom.js";

const NAMES =
  "neg¬ lnot¬ lor∨ vee∨ land∧ wedge∧ oplus⊕ to→ rightarrow→ Rightarrow⇒ implies⇒ leftrightarrow↔ " +
  "Leftrightarrow⇔ iff⇔ le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈ equiv≡ in∈ notin∉ subseteq⊆ cup∪ cap∩ " +
  "times× cdot· div÷ pm± forall∀ exists∃ bigwedge⋀ bigvee⋁ sum∑ prod∏ sqrt√ infty∞ top⊤ bot⊥ " +
  "dots… ldots… cdots⋯ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ mid∣ alphaα betaβ gammaγ deltaδ DeltaΔ " +
  "epsilonε thetaθ lambdaλ muμ piπ sigmaσ phiφ varphiφ psiψ";
const SYMBOLS = new Map(NAMES.split(" ").map((it) => [`\\${it.slice(0, -1)}`, it.slice(-1)]));
const [INFIX, LARGE] = ["∨∧⊕→⇒↔⇔≤≥≠≈≡∈∉⊆∪∩×·÷±=<>+−", "⋀⋁∑∏"];
/** Groups deeper than this are set flat. */
const DEEPEST = 20;

/** @type {(kind: string, ...parts: (Node | string)[]) => HTMLElement} */
const span = (kind, ...parts) => element("span", { class: kind }, ...parts);

/**
 * Takes one symbol or one group from the front.
 * @param {string[]} tokens
 * @param {number} depth
 * @returns {Node | string}
 */
function atom(tokens, depth) {
  const token = tokens.shift() ?? "";
  if (depth > DEEPEST) return token;
  const next = () => atom(tokens, depth + 1);
  const words = token.match(/^\\(?:text|mathrm)\{(.*)\}$|^\\b?(mod|log|ln|min|max)$/s);
  if (words) return words[1] ?? span("infix", words[2]);
  if (token === "{") return span("group", ...row(tokens, depth + 1));
  if (token === "\\frac") return span("fraction", span("", next()), span("", next()));
  if (token === "\\binom") return span("", "C(", next(), ", ", next(), ")");
  if (token === "\\sqrt") return span("", "√", span("radicand", next()));
  if (/^\\(left|right|!)$/.test(token)) return "";
  if (/^\\(q?quad|[,; ])$/.test(token)) return " ";
  const symbol = SYMBOLS.get(token) ?? token.replace(/^\\(?=\W|_)/, "").replace("-", "−");
  if (LARGE.includes(symbol)) return span("large", symbol);
  if (INFIX.includes(symbol)) return span("infix", symbol);
  return /^[a-z]$/i.test(symbol) ? element("var", {}, symbol) : symbol;
}

/** @type {(tokens: string[], depth: number) => (Node | string)[]} */
function row(tokens, depth) {
  const parts = [];
  while (tokens.length > 0 && !(tokens[0] === "}" && depth > 0)) {
    const scripts = [];
    while (tokens[0] === "_" || tokens[0] === "^")
      scripts.push(element(tokens.shift() === "_" ? "sub" : "sup", {}, atom(tokens, depth + 1)));
    if (scripts.length === 0) parts.push(atom(tokens, depth));
    else parts.push(scripts.length > 1 ? span("bounds", ...scripts) : scripts[0]);
  }
  tokens.shift();
  return parts;
}

/**
 * @param {string} latex
 * @param {boolean} isDisplayed On a line of its own.
 */
export function typeset(latex, isDisplayed) {
  const tokens = latex.match(/\\(?:text|mathrm)\{[^}]*\}|\\[a-z]+|\\.|\S/giu) ?? [];
  return span(isDisplayed ? "math displayed" : "math", ...row([...tokens], 0));
}
