import { notify } from "../notice.js";
import { words } from "../words.js";

/** @param {Element} button A square that the side to move cannot play. */
export function explainIllegal(button) {
  const square = button.getAttribute("value") ?? "";
  notify(button.matches("[data-disc]") ? words("square-taken", { square }) : words("illegal-move", { square }));
}
