// Plain forms ask before they destroy, and are sent once however slow the response is.

/** A page is not told when its navigation is stopped or turns into a download, so a form unlocks by itself. */
const LOCK_MS = 20_000;
const LOCKED = "data-local-sending";

let timer = 0;

function unlock() {
  clearTimeout(timer);
  document.querySelector(`[${LOCKED}]`)?.removeAttribute(LOCKED);
}

/** @param {HTMLFormElement} form Its buttons stay enabled, since a disabled one loses its value and the focus. */
function lock(form) {
  unlock();
  form.setAttribute(LOCKED, "");
  timer = setTimeout(unlock, LOCK_MS);
}

// On the window, to come after every listener that takes a form over.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.hasAttribute(LOCKED) || (form.dataset.confirm && !confirm(form.dataset.confirm))) event.preventDefault();
  else lock(form);
});

// Back can restore a page just as it was left.
addEventListener("pageshow", (event) => event.persisted && unlock());

// Following a link abandons the request, and a link to a download leaves the page where it is.
document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("a[href]")) unlock();
});

// What has been edited since is a new request.
document.addEventListener("input", unlock);
