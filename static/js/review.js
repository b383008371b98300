// Steps through a review in place, and fills it in as the analysis goes on.

import { showAddress } from "./address.js";
import { find, sleep } from "./dom.js";
import { square, squares } from "./game/board.js";
import { explainIllegal } from "./game/illegal.js";
import { listenToKeyboard } from "./game/keyboard.js";
import { playLine, stopLine } from "./game/line.js";
import { finishAnimations, shake, showMove } from "./game/motion.js";
import { notify } from "./notice.js";
import { load, morph, handleResponses } from "./partials.js";
import { follow } from "./stream.js";
import { words } from "./words.js";

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
const REFRESH_MS = 300;
const LINE_PAUSE_MS = 450;
/** Time to look at the end of the first line, before "Show me" goes on to the second. */
const BETWEEN_LINES_MS = 2000;

const main = find("main");
/** The place last asked for, which the page may not show yet. */
let requestedAddress = find("#review").dataset.address ?? "";
let loading = false;
/** @type {string[]} Steps that were pressed while a page was on its way. */
const queuedSteps = [];
let refreshTimer = 0;
let showsBothLines = false;

/** @param {string} address */
function navigate(address) {
  [requestedAddress, loading] = [address, true];
  load(main, address);
}

/** @param {string} id */
function step(id) {
  const address = document.getElementById(id)?.getAttribute("href");
  if (loading) queuedSteps.push(id);
  else if (address) navigate(address);
}

handleResponses("main", async ({ ok, content, notice }) => {
  const review = content.getElementById("review");
  if (ok && review) await show(review);
  else notify(notice || words("unreachable"));
  requestedAddress = find("#review").dataset.address ?? "";
  showAddress(requestedAddress);
  loading = false;
  while (queuedSteps.length > 0 && !loading) step(queuedSteps.shift() ?? "");
});

/** @param {HTMLElement} review */
async function show(review) {
  const [before, after] = [find("#review").dataset.moves ?? "", review.dataset.moves ?? ""];
  const discs = squares().map((button) => button.dataset.disc);
  const hadLine = document.querySelector("[data-number]");
  stopLine();
  if (before !== after || hadLine) finishAnimations(find("#board"));
  await morph(find("#review"), review);
  showLines();
  if (hadLine || after.slice(0, -2) !== before || after === before) return;
  const flipped = squares().filter((button, index) => discs[index] && discs[index] !== button.dataset.disc);
  showMove(square(after.slice(-2)), flipped, false);
}

async function showLines() {
  const address = find("#review").dataset.address;
  if (!(await playLine(LINE_PAUSE_MS)) || !showsBothLines) return;
  await sleep(BETWEEN_LINES_MS);
  if (!showsBothLines || requestedAddress !== address) return;
  showsBothLines = false;
  step("show-best");
}

/** On a phone the summary is above the board, and the lists are below it. */
function bringBoardIntoView() {
  find("#caption").scrollIntoView({ block: "nearest" });
  find("#board").scrollIntoView({ block: "nearest" });
}

main.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest('#review a[href*="?move="]') : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  showsBothLines = link.id === "show-me";
  if (Object.values(KEYS).includes(link.id)) return step(link.id);
  navigate(link.getAttribute("href") ?? "");
  if (link.closest(".mistakes, .scoresheet, #turning-point, #next-mistake")) bringBoardIntoView();
});

find("#board").addEventListener("submit", (event) => {
  event.preventDefault();
  const { submitter } = event;
  if (!submitter || document.querySelector("[data-number]")) return;
  if (!submitter.matches("[data-legal]")) {
    shake(find("#board"));
    return explainIllegal(submitter);
  }
  // After a tap, the arrow keys should step through the game, and not walk the board.
  if (!submitter.matches(":focus-visible")) submitter.blur();
  navigate(`${find("#review").dataset.address}&square=${submitter.getAttribute("value")}`);
});

document.addEventListener("keydown", (event) => {
  const id = KEYS[event.key];
  if (!id || event.defaultPrevented || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  step(id);
});

function refresh() {
  refreshTimer ||= setTimeout(() => {
    refreshTimer = 0;
    if (loading) refresh();
    else navigate(requestedAddress);
  }, REFRESH_MS);
}

listenToKeyboard();
showLines();
if (Number(new URLSearchParams(location.search).get("move")) > 0) bringBoardIntoView();
if (document.querySelector("#review[data-complete=false]")) follow({ events: { progress: refresh } });
