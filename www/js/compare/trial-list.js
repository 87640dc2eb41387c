// Every trial of an experiment, each a button that opens it in the player.

import { button, div, field, fieldRow, select, setOptions } from "../base/dom.js";
import { grouped } from "../base/figures.js";
import { derived } from "../state/derived.js";

/** @import { Experiment, Report } from "../../lib/pegboard.js" */

const PAGE = 100;

/** @param {(link: string, steps: number) => void} open */
export function trialList(open) {
  const [row, page] = [select(), select()];
  const [pageField, buttons] = [field("Seeds", page), div("stack trials")];
  const box = div("stack tab-form", fieldRow(field("Contender", row), pageField), buttons);

  const show = derived((/** @type {Experiment} */ experiment, /** @type {Report} */ report) => {
    const runs = () => experiment.runs(row.selectedIndex);
    const listRuns = () => {
      const first = page.selectedIndex * PAGE;
      buttons.replaceChildren();
      for (const { number, seed, outcome, steps } of runs().slice(first, first + PAGE)) {
        const label = `Seed ${seed}: ${outcome === "limit" ? "cut short" : outcome} at step ${grouped(steps)}`;
        const onclick = () => open(experiment.linkTo(row.selectedIndex, number), steps);
        buttons.append(button(label, onclick, { "data-outcome": outcome }));
      }
    };
    const listPages = () => {
      const pages = runs().flatMap(({ seed }, index) => (index % PAGE ? [] : [`from ${seed}`]));
      setOptions(page, pages);
      pageField.hidden = pages.length < 2;
      listRuns();
    };
    const rows = report.results.map(({ solver, value }) =>
      value ? `${solver} at ${report.setting} ${value}` : solver,
    );
    setOptions(row, rows);
    [row.onchange, page.onchange] = [listPages, listRuns];
    listPages();
  });
  return { box, show };
}
