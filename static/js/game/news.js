// Says what a new snapshot means beyond its plies: in words, in sound, or by going on to the rematch.

import { find } from "../dom.js";
import { notify } from "../notice.js";
import { setTitle, words } from "../words.js";
import { state } from "./board.js";
import { sound } from "./sound.js";

/** @returns {DOMStringMap} The game on the page, with the opponent's open offer, our own, and any rematch. */
export function situation() {
  return {
    ...state(),
    question: document.querySelector("[data-question]")?.getAttribute("data-question") ?? undefined,
    offer: document.getElementById("own-offer")?.textContent,
    rematch: document.getElementById("next-game")?.getAttribute("href") ?? undefined,
  };
}

/** @param {DOMStringMap} before The situation that the page has just left. */
export function tellNews(before) {
  const { revision, status, winner, seat, moves = "", question, offer, rematch } = situation();
  if (rematch && !before.rematch && seat !== "none") goWhenSeen(rematch);
  if (question && question !== before.question) {
    // On a phone, the open chat covers the question.
    (document.querySelector("#chat[data-open]") ? notify : announce)(question);
    sound("call");
  }
  if (before.status === "waiting" && status === "playing") sound("call");
  if (revision === before.revision) {
    if (before.offer && !offer) notify(words("declined"));
    return;
  }
  if (moves.length < (before.moves ?? "").length) announce(words("taken-back"));
  if (status === "finished" && before.status !== "finished") {
    announce(find("#verdict").textContent);
    const decided = winner !== "draw" && (seat === "black" || seat === "white");
    sound(decided ? (winner === seat ? "win" : "loss") : "end", 700);
  } else if (status !== before.status || document.querySelector("[data-legal]")) {
    announce(find("#status").textContent);
  }
}

/** @param {string} address Opening a game starts the wait for its first move, so a hidden tab holds back. */
function goWhenSeen(address) {
  if (!document.hidden) return location.assign(address);
  setTitle(words("rematch-accepted"));
  document.addEventListener("visibilitychange", () => location.assign(address), { once: true });
}

/** @param {string} message For a screen reader. */
export function announce(message) {
  const log = find("#announcer");
  log.appendChild(document.createElement("p")).textContent = message.trim();
  if (log.children.length > 20) log.firstElementChild?.remove();
}
