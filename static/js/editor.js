// The position editor. A tap shows at once, and the server then supplies the squares' new labels.

import { showAddress } from "./address.js";
import { find } from "./dom.js";
import { squares } from "./game/board.js";
import { listenToKeyboard } from "./game/keyboard.js";
import { handleResponses, load, morph } from "./partials.js";

/** @type {Record<string, string | undefined>} */
const CELLS = { black: "X", white: "O" };

const board = /** @type {HTMLFormElement} */ (find("#board"));

board.addEventListener("submit", (event) => {
  const { submitter } = event;
  if (!submitter?.closest("#board")) return;
  event.preventDefault();
  const [brush, turn] = ["brush", "turn"].map((name) => String(new FormData(board).get(name)));
  if (submitter.dataset.disc === brush) delete submitter.dataset.disc;
  else submitter.dataset.disc = brush;
  const position = `${squares().map((button) => CELLS[button.dataset.disc ?? ""] ?? "-").join("")} ${CELLS[turn]}`;
  find("[name=position]").setAttribute("value", position);
  const address = `${board.action}?${new URLSearchParams({ position, brush })}`;
  showAddress(address);
  load(find("main"), address);
});

handleResponses("main", ({ content }) => {
  const next = content.querySelector("#board table");
  if (next) morph(find("#board table"), next);
});

listenToKeyboard();
