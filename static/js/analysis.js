// The analysis board.

import { find } from "./dom.js";
import { startStepping } from "./stepping.js";

/** The list of moves scrolls by itself, and the page stays where it is. */
function showCurrentMove() {
  const [list, current] = [find("#moves"), document.querySelector("#moves [aria-current]")];
  list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
}

startStepping("analysis", "a[data-step]", { shown: showCurrentMove });
showCurrentMove();
