// A review: "Show me", and filling it in as the analysis goes on.

import { find, sleep } from "./dom.js";
import { playLine } from "./game/line.js";
import { isAt, refresh, startStepping, step } from "./stepping.js";
import { follow } from "./stream.js";

const REFRESH_MS = 300;
const LINE_PAUSE_MS = 450;
/** Time to look at the end of the first line, before "Show me" goes on to the second. */
const BETWEEN_LINES_MS = 2000;

let refreshTimer = 0;
let showsBothLines = false;

async function showLines() {
  const address = find("#review").dataset.address ?? "";
  if (!(await playLine(LINE_PAUSE_MS)) || !showsBothLines) return;
  await sleep(BETWEEN_LINES_MS);
  if (!showsBothLines || !isAt(address)) return;
  showsBothLines = false;
  step("show-best");
}

/** On a phone the summary is above the board, and the lists are below it. */
function bringBoardIntoView() {
  find("#caption").scrollIntoView({ block: "nearest" });
  find("#board").scrollIntoView({ block: "nearest" });
}

/** @param {Element} link */
function followed(link) {
  showsBothLines = link.id === "show-me";
  if (link.closest(".mistakes, .scoresheet, #turning-point, #next-mistake")) bringBoardIntoView();
}

function refreshSoon() {
  refreshTimer ||= setTimeout(() => {
    refreshTimer = 0;
    if (!refresh()) refreshSoon();
  }, REFRESH_MS);
}

startStepping("review", '#review a[href*="?move="]', { followed, shown: showLines });
showLines();
if (Number(new URLSearchParams(location.search).get("move")) > 0) bringBoardIntoView();
if (document.querySelector("#review[data-complete=false]")) follow({ events: { progress: refreshSoon } });
