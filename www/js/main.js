// Puts the page together.

import { keepDecimalCommas } from "./base/dom.js";
import { loadWasm } from "./base/wasm.js";
import { bindClassroom } from "./classroom/entry.js";
import { bindCompare } from "./compare/menu.js";
import { bindLibrary } from "./lessons/library.js";
import { fetchLessons } from "./lessons/source.js";
import { modesOf } from "./modes/table.js";
import { onThemeChange } from "./render/colours.js";
import { bindSearch } from "./search/entry.js";
import { addAbout } from "./shell/about.js";
import { bindCommentary } from "./shell/commentary.js";
import { bindDrawers } from "./shell/drawers.js";
import { bindExamples } from "./shell/examples.js";
import { bindFitting } from "./shell/fit.js";
import { bindHint } from "./shell/hint.js";
import { drawIcons } from "./shell/icons.js";
import { bindMethod } from "./shell/method.js";
import { bindNavigation } from "./shell/navigation.js";
import { bindOpening } from "./shell/opening.js";
import { bindOutlook } from "./shell/outlook.js";
import { bindSaving } from "./shell/saving.js";
import { bindSettings } from "./shell/settings.js";
import { Stage } from "./shell/stage.js";
import { bindTabs } from "./shell/tabs.js";
import { bindToolbar } from "./shell/toolbar.js";
import { bindTransport } from "./shell/transport.js";
import { guardUnfinished } from "./shell/unfinished.js";
import { bindAddress, openFirstAddress } from "./state/address.js";
import { store } from "./state/store.js";

export async function start() {
  drawIcons();
  await Promise.all([loadWasm(), fetchLessons()]);
  store.modesOf = modesOf;
  openFirstAddress();
  const stage = new Stage();
  // Each part of the page gives the function that brings it up to date.
  const drawers = [
    bindNavigation(),
    bindSettings(),
    bindTransport(),
    bindToolbar(stage),
    bindHint(),
    bindOutlook(),
    bindExamples(),
    bindOpening(),
    bindSaving(),
    bindClassroom(stage),
    () => stage.draw(),
    bindMethod(),
    bindCommentary(stage),
    bindSearch(stage),
    bindTabs(),
    bindFitting(),
  ];
  for (const draw of drawers) store.subscribe(draw);
  addAbout();
  bindDrawers();
  bindAddress();
  bindCompare();
  bindLibrary();
  guardUnfinished();
  keepDecimalCommas();
  onThemeChange(() => store.redraw());
  store.drawNow();
}
