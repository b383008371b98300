import { find } from "./dom.js";

const SHOWN_MS = 6000;
let timer = 0;

/**
 * Shows a message over the page for a while. An empty one clears it.
 * @param {string} message
 */
export function notify(message) {
  const notice = find("#notice");
  notice.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), SHOWN_MS);
}
