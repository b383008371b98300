// Tap, click, or press and slide.

import { find } from "../dom.js";
import { showLocalDisc, squareAt } from "./board.js";

/** The click that a browser sends after a lift comes well within this. */
const ECHO_MS = 500;

/** @param {(button: HTMLButtonElement) => void} choose */
export function listenToPointer(choose) {
  const board = find("#board");
  /** @type {number | undefined} */
  let pressed;
  let liftedAt = -Infinity;

  /** @param {PointerEvent} event */
  function under({ clientX, clientY }) {
    const { left, top, width, height } = find("table", board).getBoundingClientRect();
    return squareAt(Math.floor(((clientX - left) / width) * 8), Math.floor(((clientY - top) / height) * 8));
  }

  /** @param {PointerEvent} event */
  function aim(event) {
    const button = under(event);
    showLocalDisc("ghost", button?.matches("[data-legal]") ? button : undefined);
  }

  function release() {
    pressed = undefined;
    showLocalDisc("ghost");
  }

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    pressed = event.pointerId;
    board.setPointerCapture(pressed);
    aim(event);
  });
  board.addEventListener("pointermove", (event) => event.pointerId === pressed && aim(event));
  board.addEventListener("pointercancel", (event) => event.pointerId === pressed && release());
  board.addEventListener("pointerup", (event) => {
    if (event.pointerId !== pressed) return;
    release();
    liftedAt = event.timeStamp;
    const button = under(event);
    if (button) choose(button);
  });
  // A long press would open a menu under the finger.
  board.addEventListener("contextmenu", (event) => pressed !== undefined && event.preventDefault());

  // Keyboards and screen readers click without pressing.
  board.addEventListener("click", (event) => {
    event.preventDefault();
    const echo = event.detail > 0 && event.timeStamp - liftedAt < ECHO_MS;
    if (!echo && event.target instanceof HTMLButtonElement) choose(event.target);
  });
}
