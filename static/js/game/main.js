// The game screen: joins input, the server's answers and the stream to the playback.

import { closeDialogs } from "../dialogs.js";
import { find, parse } from "../dom.js";
import { notify } from "../notice.js";
import { handleResponses } from "../partials.js";
import { follow } from "../stream.js";
import { words } from "../words.js";
import { pendingSquare, showLocalDisc, state } from "./board.js";
import { listenToChat, showChat } from "./chat.js";
import { paintClocks, readClocks, runClocks } from "./clocks.js";
import { listenToCoach } from "./coach.js";
import { listenToKeyboard } from "./keyboard.js";
import { finishAnimations, shake } from "./motion.js";
import { explainIllegal } from "./illegal.js";
import { announce } from "./news.js";
import { latestVersion, queueSnapshot } from "./playback.js";
import { listenToPointer } from "./pointer.js";
import { silence, sound } from "./sound.js";

const DOUBLE_TAP_MS = 350;

const board = /** @type {HTMLFormElement} */ (find("#board"));
let versionAtConnect = 0;
let versionAtMove = 0;
let undoneAt = -Infinity;

/** @param {HTMLButtonElement} button */
function choose(button) {
  const { status, seat, turn } = state();
  if (status !== "playing" || seat === "none" || pendingSquare()) return;
  const confirmed = button.matches("[data-local-chosen]") || !document.querySelector('#confirm_moves[aria-checked="true"]');
  showLocalDisc("chosen");
  if (button.matches("[data-legal]") && !confirmed) {
    showLocalDisc("chosen", button);
    announce(words("press-again", { square: button.value }));
  } else if (button.matches("[data-legal]")) {
    notify("");
    showLocalDisc("pending", button);
    sound("place");
    versionAtMove = latestVersion();
    board.requestSubmit(button);
  } else if (seat === turn || seat === "both") {
    shake(board);
    // A second tap on the disc just placed is only a double tap.
    if (!button.matches("[data-latest]")) explainIllegal(button);
  } else if (!button.matches("[data-latest]")) {
    // A second tap on the disc just placed is only a double tap.
    notify(words("not-your-turn"));
  }
}

const resync = follow({
  needsStream: () => "live" in state() && state().seat !== "none" && !!document.querySelector("[data-running]"),
  connecting: () => (versionAtConnect = latestVersion()),
  events: {
    game(html) {
      const snapshot = find("#game", parse(html));
      // Only a server that was restored from a backup goes back in time.
      if (Number(snapshot.dataset.version) < versionAtConnect) location.reload();
      // The stream knows nothing of what the coach has just said about this very position.
      else if (snapshot.dataset.version !== state().version || !document.getElementById("remark")) queueSnapshot(snapshot);
    },
    chat: (html) => showChat(parse(html)),
  },
});

handleResponses('[hx-target="#game"]', ({ form, ok, content, notice }) => {
  const snapshot = content.getElementById("game");
  if (form.closest("dialog")) closeDialogs();
  if (!ok && form === board) {
    // The answer alone was lost if the stream has brought the move.
    if (!notice && latestVersion() > versionAtMove && !pendingSquare()) return;
    showLocalDisc("pending");
  }
  if (!ok) notify(notice || (form === board ? words("move-not-sent") : words("not-sent")));
  if (snapshot) queueSnapshot(snapshot);
  else if (!notice) resync();
});

// An undo's answer can come between two taps, and would make the second a valid one.
document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element && event.target.closest("#undo button"))) return;
  if (event.timeStamp - undoneAt < DOUBLE_TAP_MS) event.preventDefault();
  else undoneAt = event.timeStamp;
});

document.addEventListener("dialog-opened", () => {
  finishAnimations(find("#game"));
  silence();
});

listenToPointer(choose);
listenToKeyboard();
listenToChat();
listenToCoach();
readClocks(find("#game"));
paintClocks(state().seat);
runClocks(() => state().seat, resync);
