// Tells what has happened besides the moves: in words, in sound, or by going on to the rematch.
// The server lists it in `#news`, each item with the version of the game that it made.

import { find } from "../dom.js";
import { notify } from "../notice.js";
import { setTitle } from "../words.js";
import { state } from "./board.js";
import { sound } from "./sound.js";

/** @type {Record<string, (text: string) => void>} What to do for each `data-kind`. */
const TELL = {
  started() {
    sound("call");
    announceStatus();
  },
  offered(text) {
    if (!document.querySelector("[data-question]")) return;
    // On a phone, the open chat covers the question.
    (document.querySelector("#chat[data-open]") ? notify : announce)(text);
    sound("call");
  },
  declined: notify,
  "taken-back": announce,
  finished() {
    const { winner, seat } = state();
    const decided = winner !== "draw" && (seat === "black" || seat === "white");
    announce(find("#verdict").textContent);
    sound(decided ? (winner === seat ? "win" : "loss") : "end", 700);
  },
  aborted: announceStatus,
  rematch(text) {
    const address = find("#next-game").getAttribute("href") ?? "";
    // Opening a game starts the wait for its first move, so a hidden tab holds back.
    if (!document.hidden) return location.assign(address);
    setTitle(text);
    document.addEventListener("visibilitychange", () => location.assign(address), { once: true });
  },
};

/** @param {DOMStringMap} before The state of the game that the page has just left. */
export function tellNews(before) {
  for (const { dataset } of find("#news").querySelectorAll("li")) {
    if (Number(dataset.version) > Number(before.version)) TELL[dataset.kind ?? ""](dataset.text ?? "");
  }
  const isOwnTurnAgain = state().revision !== before.revision && document.querySelector("[data-legal]");
  if (isOwnTurnAgain && before.status === "playing") announceStatus();
}

function announceStatus() {
  announce(find("#status").textContent);
}

/** @param {string} message For a screen reader. */
export function announce(message) {
  const log = find("#announcer");
  log.appendChild(document.createElement("p")).textContent = message.trim();
  if (log.children.length > 20) log.firstElementChild?.remove();
}
