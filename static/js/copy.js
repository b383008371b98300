import { words } from "./words.js";

const CONFIRM_MS = 2000;

document.addEventListener("click", (event) => {
  const button = event.target instanceof HTMLElement ? event.target.closest("[data-copy]") : null;
  const field = document.getElementById(button?.getAttribute("data-copy") ?? "");
  if (!button || !(field instanceof HTMLInputElement)) return;
  field.focus();
  field.setSelectionRange(0, field.value.length);
  // The clipboard API does not exist on plain HTTP; this works there and on HTTPS.
  button.textContent = document.execCommand("copy") ? words("copied") : words("selected");
  setTimeout(() => (button.textContent = words("copy-label")), CONFIRM_MS);
});
