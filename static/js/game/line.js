// Plays a line of moves out on the board. The server sends the position at its end, with each move's number and
// flips on its square, so this first takes the moves back.

import { sleep } from "../dom.js";
import { flipsOf, squares } from "./board.js";
import { showMove } from "./motion.js";

let lineCount = 0;

/** Call it before the board is changed. */
export function stopLine() {
  lineCount += 1;
}

/** @param {HTMLButtonElement} button */
function turnOver(button) {
  button.dataset.disc = button.dataset.disc === "black" ? "white" : "black";
}

/**
 * @param {number} pause Milliseconds between two moves.
 * @returns {Promise<boolean>} Whether there was a line, and it was played to its end.
 */
export async function playLine(pause) {
  const own = ++lineCount;
  const numbered = squares().filter((button) => button.dataset.number);
  const lastFirst = numbered.sort((a, b) => Number(b.dataset.number) - Number(a.dataset.number));
  const moves = lastFirst.map((button) => {
    const color = button.dataset.disc;
    delete button.dataset.disc;
    flipsOf(button).forEach(turnOver);
    return { button, color };
  });
  for (const { button, color } of moves.reverse()) {
    button.dataset.disc = color;
    flipsOf(button).forEach(turnOver);
    await showMove(button, flipsOf(button), false);
    await sleep(pause);
    if (own !== lineCount) return false;
  }
  return moves.length > 0;
}
