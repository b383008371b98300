// Keeps the address bar in step with the page.

/** Safari throws past 100 changes in 10 seconds, and its older versions in 30. */
const INTERVAL_MS = 400;

let wanted = "";
let timer = 0;

/** @param {string} address Shown at once, or in a moment if the last change was recent. */
export function showAddress(address) {
  wanted = new URL(address, location.href).href;
  if (!timer) update();
}

function update() {
  timer = 0;
  if (wanted === location.href) return;
  timer = setTimeout(update, INTERVAL_MS);
  try {
    history.replaceState(null, "", wanted);
  } catch {
    // The timer tries again.
  }
}
