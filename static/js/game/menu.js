// The menu lies outside the snapshot, so it has to be told when the game ends.

import { find } from "../dom.js";
import { words } from "../words.js";

/** Closes the dialogs that speak of a game in play, which lets its last moves be shown, and rewords the menu. */
export function endPause() {
  for (const id of ["menu", "resign", "discard", "confirm-move"]) {
    const dialog = document.getElementById(id);
    if (dialog instanceof HTMLDialogElement) dialog.close();
  }
  find("#menu-title").textContent = words("menu");
  find("#menu .dismiss > button").textContent = words("back-to-game");
  find("#menu .while-playing").hidden = true;
}
