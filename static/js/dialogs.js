// Without scripts, a dialog's buttons load the page with it open or closed. This does it in place.

import { ignoreSecondTap } from "./double-tap.js";

/** @param {string} id */
function open(id) {
  const dialog = document.getElementById(id);
  if (!(dialog instanceof HTMLDialogElement)) return;
  closeDialogs();
  dialog.showModal();
  document.dispatchEvent(new Event("dialog-opened"));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @returns {Promise<void>} Settles once no dialog covers the page. */
export async function dialogsClosed() {
  while (document.querySelector("dialog[open]")) {
    await new Promise((resolve) => document.addEventListener("close", resolve, { once: true, capture: true }));
  }
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches(".opener, .closer, .dismiss")) return;
  event.preventDefault();
  ignoreSecondTap();
  if (form.matches(".opener")) open(form.querySelector("button")?.value ?? "");
  else closeDialogs();
});

// The sheet fills its dialog, so only a press on the backdrop has the dialog as its target.
document.addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLDialogElement)) return;
  ignoreSecondTap();
  closeDialogs();
});

const served = document.querySelector("dialog[open]");
if (served) open(served.id);
