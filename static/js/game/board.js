// The squares of the board on the page. The server says what is legal; nothing here knows the rules.

import { find } from "../dom.js";

/** @returns {HTMLButtonElement[]} From a1 to h8. */
export function squares() {
  return [...find("#board").querySelectorAll("button")];
}

/**
 * @param {string} name
 * @returns {HTMLButtonElement}
 */
export function square(name) {
  return /** @type {HTMLButtonElement} */ (find(`#board button[value="${name}"]`));
}

/**
 * @param {HTMLElement} move One that lists its flips in `data-flips`.
 * @returns {HTMLButtonElement[]}
 */
export function flipsOf(move) {
  return (move.dataset.flips ?? "").split(" ").map(square);
}

/**
 * @param {HTMLButtonElement} button
 * @returns {{column: number, row: number}}
 */
export function coordinates(button) {
  return { column: button.value.charCodeAt(0) - "a".charCodeAt(0), row: Number(button.value[1]) - 1 };
}

/**
 * @param {number} column
 * @param {number} row
 * @returns {HTMLButtonElement | undefined} Nothing off the board.
 */
export function squareAt(column, row) {
  return [column, row].every((line) => line >= 0 && line < 8) ? squares()[row * 8 + column] : undefined;
}

/** @returns {number} 1, or -1 if the board is shown turned, with h8 at the top left. */
export function direction() {
  return document.querySelector("#board [data-turned]") ? -1 : 1;
}

/** @returns {DOMStringMap} The `data-` attributes of `#game`. */
export function state() {
  return find("#game").dataset;
}

/**
 * Shows a disc of the side to move on one square, or on none, ahead of the server.
 * Morphing leaves `data-local-` attributes alone.
 * @param {"ghost" | "chosen" | "pending"} kind Under the finger, awaiting confirmation, or on its way.
 * @param {HTMLButtonElement} [button]
 */
export function showLocalDisc(kind, button) {
  const attribute = `data-local-${kind}`;
  for (const other of document.querySelectorAll(`[${attribute}]`)) {
    other.removeAttribute(attribute);
    if (!other.matches("[data-local-ghost], [data-local-chosen], [data-local-pending]")) other.removeAttribute("data-local-disc");
  }
  button?.setAttribute(attribute, "");
  button?.setAttribute("data-local-disc", state().turn ?? "");
}

/** @returns {HTMLButtonElement | null} The square whose move is on its way to the server. */
export function pendingSquare() {
  return document.querySelector("[data-local-pending]");
}
