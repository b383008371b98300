// Tap, click, or press and slide.

import { find } from "../dom.js";
import { showLocalDisc, squareAt } from "./board.js";

/** The click that a browser sends after a lift comes well within this. */
const CLICK_DELAY_MS = 500;

/** @param {(button: HTMLButtonElement) => void} choose */
export function listenToPointer(choose) {
  const board = find("#board");
  /** @type {number | undefined} */
  let activePointer;
  let releasedAt = -Infinity;

  /** @param {PointerEvent} event */
  function squareUnder({ clientX, clientY }) {
    const { left, top, width, height } = find("table", board).getBoundingClientRect();
    return squareAt(Math.floor(((clientX - left) / width) * 8), Math.floor(((clientY - top) / height) * 8));
  }

  /** @param {PointerEvent} event */
  function preview(event) {
    const button = squareUnder(event);
    showLocalDisc("ghost", button?.matches("[data-legal]") ? button : undefined);
  }

  function release() {
    activePointer = undefined;
    showLocalDisc("ghost");
  }

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    activePointer = event.pointerId;
    board.setPointerCapture(activePointer);
    preview(event);
  });
  board.addEventListener("pointermove", (event) => event.pointerId === activePointer && preview(event));
  board.addEventListener("pointercancel", (event) => event.pointerId === activePointer && release());
  board.addEventListener("pointerup", (event) => {
    if (event.pointerId !== activePointer) return;
    release();
    releasedAt = event.timeStamp;
    const button = squareUnder(event);
    if (button) choose(button);
  });
  // A long press would open a menu under the finger.
  board.addEventListener("contextmenu", (event) => activePointer !== undefined && event.preventDefault());

  // Keyboards and screen readers click without pressing.
  board.addEventListener("click", (event) => {
    event.preventDefault();
    const followsPointerUp = event.detail > 0 && event.timeStamp - releasedAt < CLICK_DELAY_MS;
    if (!followsPointerUp && event.target instanceof HTMLButtonElement) choose(event.target);
  });
}
