// An experiment on the page: its trials as a chart, and tabs for its figures, curves and trials.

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
import { ReportParts, tableOf } from "./report.js";
import { trialChart } from "./trial-chart.js";
import { trialList } from "./trial-list.js";

/** @import { Experiment, Report } from "../../lib/pegboard.js" */
/** @import { Trials } from "./trials.js" */

/** With no more rows than this, a lone contender's values share one plot. */
const MOST_LINES = 8;
/** More would be slow to draw, and no clearer. */
const MOST_DOTS = 4000;

/** The share of trials solved within some work, for the contenders at one value. */
function curvesView() {
  const [plot, title] = [chart({ isLogarithmic: true }), element("h2")];
  const value = select([], () => store.redraw());
  const valueField = field("Plot for", value);
  const offerValues = derived((/** @type {string} */ _link) => {
    const { values, varied } = store.doc.link.lineup;
    value.replaceChildren(...values.map((it) => new Option(`${varied} ${it}`, it)));
  });
  /** @type {(experiment: Experiment, report: Report, chosen: string) => import("../../lib/pegboard.js").Layer | undefined} */
  const seriesOf = derived((experiment, { results, setting }, chosen) => {
    const isAlone = store.doc.link.lineup.labels.length === 1;
    valueField.hidden = !setting || (isAlone && results.length <= MOST_LINES);
    const rows = [...results.keys()].filter(
      (row) => valueField.hidden || results[row].value === chosen,
    );
    return experiment.plot(Uint32Array.from(rows));
  });
  const show = (/** @type {Trials} */ { link, experiment, report }) => {
    offerValues(link);
    const series = seriesOf(experiment, report, value.value);
    plot.body.hidden = !series;
    setText(title, series?.type === "series" ? series.title : "No successes here");
    if (series) plot.show(series);
  };
  return {
    body: div("panels", div("panel", div("row plot-head", title, valueField), plot.body)),
    show,
  };
}

/** @param {(link: string, steps: number) => void} openTrial */
export function resultsView(openTrial) {
  /** @type {Trials | undefined} */
  let shown;
  const parts = new ReportParts(() => {
    shown?.stop();
    byId("solve").focus({ preventScroll: true });
  });
  const dots = trialChart(
    (row, { number, steps }) => shown && openTrial(shown.experiment.linkTo(row, number), steps),
  );
  const stage = div("experiment", dots.body, parts.progress);

  const saver = (/** @type {string} */ kind, /** @type {"asCsv" | "asJson"} */ form) =>
    button(`Save as ${kind.toUpperCase()}`, () =>
      download(`${store.setup.puzzle}-experiment.${kind}`, shown?.experiment[form]() ?? ""),
    );
  const saving = buttonRow(saver("csv", "asCsv"), saver("json", "asJson"));
  const side = stack(parts.table, parts.findings, parts.method, saving);

  const [curves, list] = [curvesView(), trialList(openTrial)];
  const hasTrials = () => Boolean(shown?.done);
  /** @type {import("../shell/tabs.js").TabOptions[]} */
  const tabs = [
    {
      name: "solved",
      title: "Solved within",
      body: curves.body,
      when: () => hasTrials() && !shown?.report.scale,
      draw: () => shown && curves.show(shown),
    },
    {
      name: "trials",
      title: "Open a trial",
      body: list.box,
      when: () => hasTrials() && !shown?.isRunning,
      draw: () => shown && list.show(shown.experiment, shown.report),
    },
  ];

  const showReport = derived(
    (/** @type {Experiment} */ experiment, /** @type {Report} */ report) => {
      const { results, setting, comparisons } = report;
      const table = tableOf(
        [...(setting ? [setting] : []), "Contender", ...report.titles],
        results.map(({ value, solver, cells }) => [...(value ? [value] : []), solver, ...cells]),
      );
      const sentences = headline(report) ? [] : comparisons.map((it) => it.sentence);
      parts.show(table, sentences, report.method);
      const contenders = store.doc.link.lineup.labels.length;
      dots.show({
        report,
        contenders,
        dots: experiment.dots(Math.ceil(MOST_DOTS / results.length)),
      });
    },
  );

  const show = (/** @type {Trials | undefined} */ trials) => {
    shown = trials;
    stage.hidden = side.hidden = !trials;
    if (!trials) return;
    const { done, isRunning, experiment, report } = trials;
    parts.progress.hidden = !isRunning;
    parts.showProgress(trials);
    saving.hidden = done === 0 || isRunning;
    showReport(experiment, report);
  };
  return { stage, side, tabs, show };
}

/**
 * A lone finding stands in the status, unless it only sets a large puzzle against a small one.
 * @param {Report} report
 */
export const headline = ({ comparisons: [only, other], setting, results }) =>
  only && !other && (setting !== "size" || results[0].solver !== results[1].solver)
    ? only.sentence
    : undefined;
