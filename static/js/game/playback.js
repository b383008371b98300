// Brings the page to each new snapshot, showing the plies between one at a time.

import { dialogsClosed } from "../dialogs.js";
import { find, sleep } from "../dom.js";
import { morph } from "../partials.js";
import { formatNumber, setTitle } from "../words.js";
import { flipsOf, pendingSquare, showLocalDisc, square, squares, state } from "./board.js";
import { paintClocks, readClocks } from "./clocks.js";
import { showRemark } from "./coach.js";
import { endPause } from "./menu.js";
import { showMove } from "./motion.js";
import { announce, tellNews } from "./news.js";

/** Long enough to read of a pass before the next ply replaces it. */
const PASS_MS = 600;

/** @type {HTMLElement | undefined} The newest snapshot that is not on the page yet. */
let queued;
let playing = false;
/** Whether the game is over on the server, which the page may not show yet. */
let ended = isOver(state());
let newestVersion = Number(state().version);
/** The transcript of the discs on the page, which trails `data-moves` only between plies. */
let shownMoves = state().moves ?? "";

/** @param {DOMStringMap} game */
function isOver({ status }) {
  return status === "finished" || status === "aborted";
}

export function latestVersion() {
  return newestVersion;
}

/** @param {HTMLElement} snapshot A `#game` from the server. An outdated one is dropped. */
export async function queueSnapshot(snapshot) {
  const version = Number(snapshot.dataset.version);
  if (version < newestVersion) return;
  newestVersion = version;
  queued = snapshot;
  readClocks(snapshot);
  if (!document.getElementById("next-game")) setTitle(find("#status", snapshot).textContent);
  if (!ended && isOver(snapshot.dataset)) endPause();
  ended = isOver(snapshot.dataset);
  if (playing) return;
  playing = true;
  try {
    while (queued) {
      if ("pauses" in state()) await dialogsClosed();
      await advance(queued);
    }
  } finally {
    playing = false;
  }
}

/**
 * Shows the next ply toward a snapshot, and the snapshot itself with the last of them.
 * @param {HTMLElement} snapshot
 */
async function advance(snapshot) {
  const [ply, ...later] = unseenPlies(snapshot);
  const ownMove = ply !== undefined && pendingSquare()?.value === ply.dataset.square;
  const before = { ...state() };
  if (ply || snapshot.dataset.revision !== state().revision) {
    showLocalDisc("pending");
    showLocalDisc("chosen");
  }
  if (ply) announce(`${ply.textContent} ${ply.dataset.pass ?? ""}`);
  if (ply && later.length > 0) {
    applyPly(ply);
  } else {
    queued = undefined;
    shownMoves = snapshot.dataset.moves ?? "";
    await morph(find("#game"), snapshot);
    paintClocks(state().seat);
    if (!document.querySelector("[data-local-ghost][data-legal]")) showLocalDisc("ghost");
    tellNews(before);
    showRemark();
  }
  if (!ply) return;
  await showMove(square(ply.dataset.square ?? ""), flipsOf(ply), ownMove);
  if (ply.dataset.pass && !document.hidden) await sleep(PASS_MS);
}

/**
 * @param {HTMLElement} snapshot
 * @returns {HTMLElement[]} None if the snapshot does not follow on from the page, as after an undo.
 */
function unseenPlies(snapshot) {
  const moves = snapshot.dataset.moves ?? "";
  const count = (moves.length - shownMoves.length) / 2;
  const recent = [...find("#plies", snapshot).querySelectorAll("li")];
  return moves.startsWith(shownMoves) && count > 0 && count <= recent.length ? recent.slice(-count) : [];
}

/** @param {HTMLElement} ply One on the way to a snapshot, with no snapshot of its own. */
function applyPly(ply) {
  const placed = square(ply.dataset.square ?? "");
  shownMoves += placed.value;
  for (const button of squares()) {
    button.toggleAttribute("data-latest", button === placed);
    button.removeAttribute("data-legal");
  }
  for (const button of [placed, ...flipsOf(ply)]) button.dataset.disc = ply.dataset.color;
  for (const color of ["black", "white"]) {
    const discs = squares().filter((button) => button.dataset.disc === color);
    find(`.count[data-disc="${color}"]`).textContent = formatNumber(discs.length);
  }
  find("#pass").textContent = ply.dataset.pass ?? "";
}
