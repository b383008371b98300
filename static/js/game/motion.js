// Animations end in the state that the page already holds, so cutting one short loses nothing.

import { sleep } from "../dom.js";
import { coordinates } from "./board.js";
import { sound } from "./sound.js";

const DROP_MS = 130;
const FLIP_MS = 340;
const STAGGER_MS = 75;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Drops the placed disc, then turns the trapped ones over, outward from it.
 * @param {HTMLButtonElement} placed
 * @param {HTMLButtonElement[]} flipped
 * @param {boolean} alreadyShown Whether the player's own tap has put the disc there.
 * @returns {Promise<void>}
 */
export async function showMove(placed, flipped, alreadyShown) {
  if (!alreadyShown) sound("place");
  if (document.hidden) return;
  if (reducedMotion.matches) return sound("flip", DROP_MS);
  if (!alreadyShown) {
    const drop = { transform: ["scale(1.3)", "scale(1)"], opacity: [0.3, 1] };
    placed.animate(drop, { duration: DROP_MS, easing: "ease-out", pseudoElement: "::before" });
  }
  const origin = coordinates(placed);
  const delays = flipped.map((button) => {
    const { column, row } = coordinates(button);
    const [across, down] = [column - origin.column, row - origin.row];
    const delay = (alreadyShown ? 0 : DROP_MS) + (Math.max(Math.abs(across), Math.abs(down)) - 1) * STAGGER_MS;
    flipDisc(button, `${-down}, ${across}, 0`, delay);
    return delay;
  });
  for (const delay of new Set(delays)) sound("flip", delay + FLIP_MS * 0.7);
  // A timer, since a tab that is hidden meanwhile may never report an animation as finished.
  await sleep(Math.max(0, ...delays) + FLIP_MS);
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} axis Square to the line that flips, so that the disc rolls away from the move.
 * @param {number} delay
 */
function flipDisc(button, axis, delay) {
  /** @param {number} from @returns {string[]} */
  const halfTurn = (from) =>
    [1, 1.18, 1].map((scale, step) => `perspective(14em) scale(${scale}) rotate3d(${axis}, ${from + step * 90}deg)`);
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: FLIP_MS, delay, easing: "ease-in-out", fill: "backwards" };
  button.animate({ transform: halfTurn(-180) }, { ...timing, pseudoElement: "::before" });
  button.animate({ transform: halfTurn(0), visibility: ["visible", "visible"] }, { ...timing, pseudoElement: "::after" });
}

/** @param {HTMLElement} board */
export function shake(board) {
  sound("refuse");
  const frames = reducedMotion.matches
    ? { opacity: [1, 0.75, 1] }
    : { transform: [0, -7, 6, -4, 2, 0].map((offset) => `translateX(${offset}px)`) };
  board.animate(frames, { id: "shake", duration: 320, easing: "ease-out" });
}

/** @param {HTMLElement} root */
export function finishAnimations(root) {
  for (const animation of root.getAnimations({ subtree: true })) {
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  }
}
