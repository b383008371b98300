// The board is one tab stop, and the arrow keys move within it.

import { find } from "../dom.js";
import { coordinates, direction, square, squareAt, squares } from "./board.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {EventTarget | null} stop */
function makeTabStop(stop) {
  for (const button of squares()) button.tabIndex = button === stop ? 0 : -1;
}

export function listenToKeyboard() {
  const board = find("#board");
  makeTabStop(board.querySelector("[data-legal]") ?? square("d4"));
  board.addEventListener("focusin", (event) => makeTabStop(event.target));
  board.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const { column, row } = coordinates(event.target);
    squareAt(column + step[0] * direction(), row + step[1] * direction())?.focus();
  });
}
