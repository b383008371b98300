// Steps through positions in place, for the review and the analysis board, and keeps the engine's search going.
// Both pages are one element, with its address in `data-address` and the moves on its board in `data-moves`.

import { showAddress } from "./address.js";
import { find } from "./dom.js";
import { square, squares } from "./game/board.js";
import { explainIllegal } from "./game/illegal.js";
import { listenToKeyboard } from "./game/keyboard.js";
import { stopLine } from "./game/line.js";
import { finishAnimations, shake, showMove } from "./game/motion.js";
import { notify } from "./notice.js";
import { handleResponses, load, morph } from "./partials.js";
import { words } from "./words.js";

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
const DEEPENING_RETRY_MS = 3000;

const main = find("main");
let pageId = "";
/** The place last asked for, which the page may not show yet. */
let requestedAddress = "";
/** @type {"place" | "search" | undefined} What the request on its way is for. A new one replaces it. */
let awaited;
/** @type {(() => void)[]} What was pressed while a place was on its way. */
const queued = [];

/** @returns {HTMLElement} */
function page() {
  return find(`#${pageId}`);
}

/** @param {string} address */
function navigate(address) {
  [requestedAddress, awaited] = [address, "place"];
  load(main, address);
}

/**
 * @param {string} address
 * @returns {boolean} Whether no other has been asked for since.
 */
export function isAt(address) {
  return requestedAddress === address;
}

/** @returns {boolean} False if it must be tried again, since another place is on its way. */
export function refresh() {
  if (awaited === "place") return false;
  navigate(requestedAddress);
  return true;
}

/** @param {Element | null} control A link, or a button of the board's form. */
function press(control) {
  const board = /** @type {HTMLFormElement} */ (find("#board"));
  if (control instanceof HTMLButtonElement && control.name) {
    const fields = [...new FormData(board, control)].map(([name, value]) => [name, String(value)]);
    navigate(`${board.action}?${new URLSearchParams(fields)}`);
  } else if (control?.hasAttribute("href")) {
    navigate(control.getAttribute("href") ?? "");
  }
}

/** @param {string} id Where it leads depends on the place, so it waits for one that is on its way. */
export function step(id) {
  if (awaited === "place") queued.push(() => step(id));
  else press(document.getElementById(id));
}

/** @param {HTMLButtonElement} button */
function play(button) {
  if (awaited === "place") {
    queued.push(() => play(square(button.value)));
  } else if (button.matches("[data-legal]")) {
    press(button);
  } else {
    shake(find("#board"));
    explainIllegal(button);
  }
}

/** Asks for one more slice of search. Nothing is searched for a tab that is hidden. */
function deepen() {
  const address = document.getElementById("engine")?.dataset.deepen;
  if (!address || awaited || document.hidden) return;
  awaited = "search";
  load(main, address);
}

/** @param {HTMLElement} next */
async function showPlace(next) {
  const [before, after] = [page().dataset.moves ?? "", next.dataset.moves ?? ""];
  const discs = squares().map((button) => button.dataset.disc);
  const hadLine = document.querySelector("[data-number]");
  stopLine();
  if (before !== after || hadLine) finishAnimations(find("#board"));
  await morph(page(), next);
  if (hadLine || after.slice(0, -2) !== before || after === before) return;
  const flipped = squares().filter((button, index) => discs[index] && discs[index] !== button.dataset.disc);
  showMove(square(after.slice(-2)), flipped, false);
}

/** @param {DocumentFragment} content Only the scores are taken, so that nothing being typed is disturbed. */
async function showSearch(content) {
  for (const id of ["board", "engine"]) {
    const next = content.getElementById(id);
    if (next) await morph(find(`#${id}`), next);
  }
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  event.preventDefault();
  const { submitter } = event;
  if (!(submitter instanceof HTMLButtonElement) || document.querySelector("[data-number]")) return;
  if (Object.values(KEYS).includes(submitter.id)) return step(submitter.id);
  if (!submitter.closest("#board")) return press(submitter);
  // After a tap, the arrow keys should step through the game, and not walk the board.
  if (!submitter.matches(":focus-visible")) submitter.blur();
  play(submitter);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const id = KEYS[event.key];
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (!id || isTyping || event.defaultPrevented || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  step(id);
}

/**
 * @param {string} id Of the page's element.
 * @param {string} links Selects the links that lead to another place on the same page.
 * @param {{followed?: (link: Element) => void, shown?: () => void}} [hooks]
 */
export function startStepping(id, links, { followed, shown } = {}) {
  pageId = id;
  requestedAddress = page().dataset.address ?? "";
  handleResponses("main", async ({ ok, content, notice }) => {
    const next = ok ? content.getElementById(id) : null;
    if (awaited === "search") {
      await showSearch(content);
    } else if (next) {
      await showPlace(next);
      shown?.();
    } else {
      notify(notice || words("unreachable"));
    }
    requestedAddress = page().dataset.address ?? "";
    showAddress(requestedAddress);
    awaited = undefined;
    while (queued.length > 0 && !awaited) queued.shift()?.();
    if (next) deepen();
    else setTimeout(deepen, DEEPENING_RETRY_MS);
  });
  main.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest(links) : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (Object.values(KEYS).includes(link.id) || link.matches("[id][data-step]")) step(link.id);
    else press(link);
    followed?.(link);
  });
  find("#board").addEventListener("submit", onSubmit);
  document.addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", deepen);
  listenToKeyboard();
  deepen();
}
