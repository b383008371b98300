// Typing a result: one count fills in the other, since most games end with a full board.

const SQUARES = 64;

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.matches(".seat input"))) return;
  target.toggleAttribute("data-local-typed", target.value !== "");
  target.form?.setAttribute("data-local-edited", "");
  const other = target.form?.querySelector(`.seat input:not([name="${target.name}"])`);
  if (!(other instanceof HTMLInputElement) || other.hasAttribute("data-local-typed")) return;
  const isCount = /^\d+$/.test(target.value) && Number(target.value) <= SQUARES;
  other.value = isCount ? String(SQUARES - Number(target.value)) : "";
});

// So that typing replaces a count, and does not add to it.
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(".seat input")) target.select();
});
