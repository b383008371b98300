// What every page has: dialogs, htmx, and small courtesies around plain forms.

import "./copy.js";
import "./dialogs.js";
import "./partials.js";

const DOUBLE_TAP_MS = 1500;
/** @type {WeakMap<HTMLFormElement, number>} */
const submittedAt = new WeakMap();

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.submitter?.matches(".switch")) {
    // Flips at once, ahead of the server's answer.
    event.submitter.setAttribute("aria-checked", event.submitter.getAttribute("value") ?? "");
  }
  if (event.defaultPrevented || form.method !== "post") return;
  const repeated = performance.now() - (submittedAt.get(form) ?? -Infinity) < DOUBLE_TAP_MS;
  if (repeated || (form.dataset.confirm && !confirm(form.dataset.confirm))) event.preventDefault();
  else submittedAt.set(form, performance.now());
});
