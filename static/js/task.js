// A lesson's step or a puzzle. The server answers each tap, and the answer is played out on the board.

import { find } from "./dom.js";
import { listenToKeyboard } from "./game/keyboard.js";
import { playLine, stopLine } from "./game/line.js";
import { finishAnimations, shake } from "./game/motion.js";
import { notify } from "./notice.js";
import { handleResponses, morph } from "./partials.js";
import { words } from "./words.js";

const LINE_PAUSE_MS = 500;

handleResponses("#board", async ({ ok, content, notice }) => {
  const task = content.getElementById("puzzle");
  if (!ok || !task) {
    shake(find("#board"));
    return notify(notice || words("unreachable"));
  }
  const byKeyboard = document.querySelector("#board :focus-visible");
  stopLine();
  finishAnimations(find("#board"));
  await morph(find("#puzzle"), task);
  if (byKeyboard) document.getElementById("onward")?.focus();
  if (!document.querySelector("[data-number]")) shake(find("#board"));
  playLine(LINE_PAUSE_MS);
});

// Before htmx, so that a second tap does not answer a task that is over.
document.addEventListener(
  "submit",
  (event) => {
    if (event.target !== find("#board") || find("#puzzle").dataset.state === "open") return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

listenToKeyboard();
playLine(LINE_PAUSE_MS);
