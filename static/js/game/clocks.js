// Counts down from what the server last said. The device's own date plays no part.

import { sound } from "./sound.js";

const TICK_MS = 100;
/** The two kinds of time part by this much only if the device slept or its date was set. */
const DRIFT_MS = 2000;

/** @type {{id: string, left: number, low: number, running: boolean}[]} */
let clocks = [];
let readAt = { steady: 0, date: 0 };
let warned = false;

/** @param {HTMLElement} game A snapshot as it arrives, which may be well before it is shown. */
export function readClocks(game) {
  clocks = [...game.querySelectorAll("span.clock")].map((clock) => ({
    id: clock.id,
    left: Number(clock.getAttribute("data-ms")),
    low: Number(clock.getAttribute("data-low-ms")),
    running: clock.hasAttribute("data-running"),
  }));
  readAt = { steady: performance.now(), date: Date.now() };
}

/** @param {number} milliseconds @returns {string} */
function format(milliseconds) {
  if (milliseconds < 9950) return `0:0${(milliseconds / 1000).toFixed(1)}`;
  const total = Math.ceil(milliseconds / 1000);
  const [days, hours, minutes] = [total / 86400, (total / 3600) % 24, (total / 60) % 60].map(Math.floor);
  /** @param {number} number */
  const two = (number) => String(number).padStart(2, "0");
  if (days > 0) return `${days}d ${hours}h`;
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}

/** @param {string | undefined} seat */
export function paintClocks(seat) {
  for (const { id, left, low, running } of clocks) {
    const clock = document.getElementById(id);
    const now = Math.max(0, running ? left - (performance.now() - readAt.steady) : left);
    if (clock && clock.textContent !== format(now)) clock.textContent = format(now);
    clock?.toggleAttribute("data-local-low", now < low);
    if (id !== `${seat}-clock` || !running) continue;
    if (now < low && !warned) sound("hurry");
    warned = now < low;
  }
}

/**
 * @param {() => string | undefined} seat
 * @param {() => void} resync Called after a sleep, through which some browsers' timers stand still.
 */
export function runClocks(seat, resync) {
  setInterval(() => {
    if (!clocks.some((clock) => clock.running)) return;
    paintClocks(seat());
    const drift = Date.now() - readAt.date - (performance.now() - readAt.steady);
    if (Math.abs(drift) < DRIFT_MS) return;
    readAt.date += drift;
    resync();
  }, TICK_MS);
}
