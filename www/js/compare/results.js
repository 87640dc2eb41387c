// An experiment on the page: its progress, its table and plot, and what they amount to.

import {
  button,
  buttonRow,
  byId,
  div,
  element,
  field,
  select,
  setText,
  stack,
} from "../base/dom.js";
import { download } from "../base/files.js";
import { chart } from "../render/chart.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";
import { ReportParts, tableOf, titlesOf } from "./report.js";
import { trialList } from "./trial-list.js";

/** @import { Experiment, Report } from "../../lib/pegboard.js" */
/** @import { Trials } from "./trials.js" */

/** With no more rows than this, a lone contender's values share one plot. */
const MOST_LINES = 8;

/** @param {(link: string, steps: number) => void} openTrial */
export function resultsView(openTrial) {
  /** @type {Trials | undefined} */
  let shown;
  const parts = new ReportParts(() => {
    shown?.stop();
    byId("solve").focus({ preventScroll: true });
  });
  const [plot, plotTitle] = [chart({ isLogarithmic: true }), element("h2")];
  const value = select([], () => store.redraw());
  const valueField = field("Plot for", value);
  const plotBox = div("panel", div("row plot-head", plotTitle, valueField), plot.body);
  const stage = div("experiment", parts.table, plotBox, parts.method);

  const list = trialList(openTrial);
  const saver = (/** @type {string} */ kind, /** @type {"asCsv" | "asJson"} */ form) =>
    button(`Save as ${kind.toUpperCase()}`, () =>
      download(`${store.setup.puzzle}-experiment.${kind}`, shown?.experiment[form]() ?? ""),
    );
  const saving = buttonRow(saver("csv", "asCsv"), saver("json", "asJson"));
  const side = stack(parts.progress, parts.findings, saving, list.box);

  const offerValues = derived((/** @type {string} */ _link) => {
    const { values, varied } = store.doc.link.lineup;
    value.replaceChildren(...values.map((it) => new Option(`${varied} ${it}`, it)));
  });

  /** @type {(experiment: Experiment, report: Report, chosen: string) => import("../../lib/pegboard.js").Layer | undefined} */
  const showReport = derived((experiment, report, chosen) => {
    const { results, setting, comparisons } = report;
    const table = tableOf(
      [...(setting ? [setting] : []), "Contender", ...titlesOf(report)],
      results.map(({ value, solver, cells }) => [...(value ? [value] : []), solver, ...cells]),
    );
    // A lone finding stands in the status.
    const sentences = comparisons.length > 1 ? comparisons.map((it) => it.sentence) : [];
    parts.show(table, sentences, report.method);
    const isAlone = store.doc.link.lineup.labels.length === 1;
    valueField.hidden = !setting || (isAlone && results.length <= MOST_LINES);
    const rows = [...results.keys()].filter(
      (row) => valueField.hidden || results[row].value === chosen,
    );
    return experiment.plot(Uint32Array.from(rows));
  });

  const show = (/** @type {Trials | undefined} */ trials) => {
    shown = trials;
    stage.hidden = side.hidden = !trials;
    if (!trials) return;
    const { done, isRunning, experiment, report } = trials;
    parts.progress.hidden = !isRunning;
    parts.showProgress(trials);
    saving.hidden = list.box.hidden = done === 0 || isRunning;
    if (!list.box.hidden) list.show(experiment, report);
    offerValues(trials.link);
    const series = showReport(experiment, report, value.value);
    plotBox.hidden = done === 0;
    plot.body.hidden = !series;
    setText(plotTitle, series?.type === "series" ? series.title : "No successes here");
    if (series) plot.show(series);
  };
  return { stage, side, show };
}
