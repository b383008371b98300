// Without scripts, a dialog's buttons load the page with it open or closed. This does it in place.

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
  if (form.matches(".opener")) {
    event.preventDefault();
    open(form.querySelector("button")?.value ?? "");
  } else if (form.matches(".closer, .dismiss")) {
    event.preventDefault();
    closeDialogs();
  }
});

// The sheet fills its dialog, so only a press on the backdrop has the dialog as its target.
document.addEventListener("click", (event) => {
  if (event.target instanceof HTMLDialogElement) closeDialogs();
});

const served = document.querySelector("dialog[open]");
if (served) open(served.id);
