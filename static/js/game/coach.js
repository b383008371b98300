// A coached game: what a move would flip, and the coach's remarks. The server lists each move's flips.

import { find } from "../dom.js";
import { flipsOf, showLocalDisc, square, squares } from "./board.js";
import { announce } from "./news.js";

/** @param {Element | null} [aimed] */
function previewFlips(aimed) {
  const flips = aimed instanceof HTMLElement && aimed.matches("[data-legal][data-flips]") ? flipsOf(aimed) : [];
  for (const button of squares()) button.toggleAttribute("data-local-flip", flips.includes(button));
}

/** The square under the finger or the mouse, the one that waits for a yes, or the keyboard's. */
function refreshPreview() {
  const aims = ["[data-local-ghost]", "[data-local-chosen]", "button:hover", ":focus-visible"];
  previewFlips(aims.map((aim) => document.querySelector(`#board ${aim}`)).find(Boolean));
}

/** For a snapshot that has just been shown. */
export function showRemark() {
  const remark = document.getElementById("remark");
  if (remark) announce(remark.textContent);
  if (remark?.dataset.square) {
    showLocalDisc("pending");
    showLocalDisc("chosen", square(remark.dataset.square));
  }
  refreshPreview();
}

/** @param {MouseEvent} event */
function thinkAgain(event) {
  if (!(event.target instanceof Element && event.target.id === "think-again")) return;
  event.preventDefault();
  find("#remark").remove();
  for (const button of squares()) delete button.dataset.mark;
  showLocalDisc("chosen");
  refreshPreview();
}

export function listenToCoach() {
  if (!document.querySelector("#game[data-coached]")) return;
  // After the board's own listeners, which move the ghost.
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "focusin"]) {
    document.addEventListener(type, refreshPreview);
  }
  document.addEventListener("click", thinkAgain);
  showRemark();
}
