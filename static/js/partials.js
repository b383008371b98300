// The one place that talks to htmx.

/* global htmx */

import { parse } from "./dom.js";
import { notify } from "./notice.js";
import { reloadIfGone } from "./reload.js";
import { words } from "./words.js";

/**
 * @typedef {object} PartialResponse
 * @property {HTMLElement} form
 * @property {boolean} ok
 * @property {DocumentFragment} content Empty if no response came.
 * @property {string} notice The server's reason for a refusal.
 */

/** @typedef {import("htmx.org").HtmxRequestCtx} Request */

/** @type {Map<string, (response: PartialResponse) => void>} */
const handlers = new Map();
/** @type {Set<Request>} */
const inFlight = new Set();

/**
 * Takes over the responses to the forms that match, in place of htmx's own swap.
 * @param {string} selector
 * @param {(response: PartialResponse) => void} handler
 */
export function handleResponses(selector, handler) {
  handlers.set(selector, handler);
}

/**
 * Asks for a partial on behalf of an element, whose handler gets it. It replaces any earlier request.
 * @param {HTMLElement} source
 * @param {string} address
 * @returns {Promise<void>}
 */
export function load(source, address) {
  source.setAttribute("hx-sync", "this:replace");
  return htmx.ajax("GET", address, { source, target: source });
}

/**
 * Updates an element in place, so that focus, pointers and animations survive.
 * @param {HTMLElement} target
 * @param {Element} replacement
 * @returns {Promise<void>}
 */
export function morph(target, replacement) {
  return htmx.swap({ target, sourceElement: target, text: replacement.outerHTML, swap: "outerMorph" });
}

/**
 * @param {Request} request
 * @param {boolean} ok
 * @returns {boolean} Whether htmx should go on to swap the response in.
 */
function dispatch(request, ok) {
  const form = /** @type {HTMLElement} */ (request.sourceElement);
  const content = parse(request.text ?? "");
  const notice = content.getElementById("notice")?.textContent ?? "";
  const handler = [...handlers].find(([selector]) => form.matches(selector))?.[1];
  if (handler) handler({ form, ok, content, notice });
  else if (!ok) notify(notice || words("unreachable"));
  if (!ok) form.dispatchEvent(new Event("request-failed", { bubbles: true }));
  if (!ok && !notice) reloadIfGone();
  return ok && !handler;
}

/**
 * @param {Request} request
 * @returns {string} The same for two requests that ask for the same thing.
 */
function fingerprint({ request: { action, body } }) {
  return `${action} ${new URLSearchParams(/** @type {URLSearchParams} */ (body))}`;
}

// htmx would queue a second tap, and the server would refuse what the first had already done.
document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const repeats = [...inFlight].some((other) => fingerprint(other) === fingerprint(ctx));
  if (repeats && !ctx.sourceElement.hasAttribute("hx-sync")) event.preventDefault();
});
document.addEventListener("htmx:before:request", (event) => inFlight.add(event.detail.ctx));
document.addEventListener("htmx:finally:request", (event) => inFlight.delete(event.detail.ctx));

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const response = ctx.response?.raw;
  // htmx would swap in an error page, or the sign-in page that a proxy redirected to.
  const ok = response !== undefined && response.ok && !response.redirected;
  if (!response?.headers.has("hx-redirect") && !dispatch(ctx, ok)) event.preventDefault();
});

document.addEventListener("htmx:error", (event) => {
  if (event.detail.ctx) dispatch(event.detail.ctx, false);
});
