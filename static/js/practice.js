import { find } from "./dom.js";
import { listenToKeyboard } from "./game/keyboard.js";
import { shake } from "./game/motion.js";

const board = find("#board");
board.addEventListener("submit", (event) => {
  if (event.submitter?.matches("[data-legal]")) return;
  event.preventDefault();
  shake(board);
});
listenToKeyboard();
