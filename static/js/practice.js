import { find } from "./dom.js";
import { explainIllegal } from "./game/illegal.js";
import { listenToKeyboard } from "./game/keyboard.js";
import { shake } from "./game/motion.js";

const board = find("#board");
board.addEventListener("submit", (event) => {
  if (event.submitter?.matches("[data-legal]")) return;
  event.preventDefault();
  shake(board);
  // Once the puzzle is answered, no square can be played.
  if (event.submitter && board.querySelector("[data-legal]")) explainIllegal(event.submitter);
});
listenToKeyboard();
