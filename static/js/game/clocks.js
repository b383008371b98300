// Counts down from what the server last said. The device's own date plays no part.

import { formatNumber, words } from "../words.js";
import { sound } from "./sound.js";

const TICK_MS = 100;
/** The monotonic and wall clocks differ by this much only if the device slept or its date was set. */
const DRIFT_MS = 2000;
const TWO_DIGITS = { minimumIntegerDigits: 2 };
const TENTHS = { ...TWO_DIGITS, minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** @type {{id: string, left: number, low: number, running: boolean}[]} */
let clocks = [];
let readAt = { monotonic: 0, wall: 0 };
let warned = false;

/** @param {HTMLElement} game A snapshot as it arrives, which may be well before it is shown. */
export function readClocks(game) {
  clocks = [...game.querySelectorAll("span.clock")].map((clock) => ({
    id: clock.id,
    left: Number(clock.getAttribute("data-ms")),
    low: Number(clock.getAttribute("data-low-ms")),
    running: clock.hasAttribute("data-running"),
  }));
  readAt = { monotonic: performance.now(), wall: Date.now() };
}

/** @param {number} milliseconds @returns {string} */
function format(milliseconds) {
  if (milliseconds < 9950) return `${formatNumber(0)}:${formatNumber(milliseconds / 1000, TENTHS)}`;
  const total = Math.ceil(milliseconds / 1000);
  const [days, hours, minutes] = [total / 86400, (total / 3600) % 24, (total / 60) % 60].map(Math.floor);
  if (days > 0) return words("days-and-hours", { days, hours });
  const [first, ...rest] = hours > 0 ? [hours, minutes, total % 60] : [minutes, total % 60];
  return [formatNumber(first), ...rest.map((part) => formatNumber(part, TWO_DIGITS))].join(":");
}

/** @param {string | undefined} seat */
export function paintClocks(seat) {
  for (const { id, left, low, running } of clocks) {
    const clock = document.getElementById(id);
    const now = Math.max(0, running ? left - (performance.now() - readAt.monotonic) : left);
    const text = format(now);
    if (clock && clock.textContent !== text) clock.textContent = text;
    clock?.toggleAttribute("data-local-low", now < low);
    if (id !== `${seat}-clock` || !running) continue;
    if (now < low && !warned) sound("lowTime");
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
    const drift = Date.now() - readAt.wall - (performance.now() - readAt.monotonic);
    if (Math.abs(drift) < DRIFT_MS) return;
    readAt.wall += drift;
    resync();
  }, TICK_MS);
}
