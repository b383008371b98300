// What every page has: dialogs, htmx, and small courtesies around plain forms.

import "./copy.js";
import "./dialogs.js";
import "./partials.js";

const DOUBLE_TAP_MS = 1500;
const QUICK_TAP_MS = 350;
/** @type {WeakMap<HTMLFormElement, number>} */
const submittedAt = new WeakMap();

// An undo's answer can come between the two taps, and would make the second a valid one.
document.addEventListener(
  "submit",
  (event) => {
    if (!(event.target instanceof HTMLFormElement) || event.target.id !== "undo") return;
    if (event.timeStamp - (submittedAt.get(event.target) ?? -Infinity) < QUICK_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      submittedAt.set(event.target, event.timeStamp);
    }
  },
  { capture: true },
);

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
