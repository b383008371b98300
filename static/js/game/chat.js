import { find } from "../dom.js";
import { notify } from "../notice.js";
import { morph, handleResponses } from "../partials.js";
import { words } from "../words.js";
import { sound } from "./sound.js";

/** @param {ParentNode} root */
const incoming = (root) => root.querySelectorAll(".theirs").length;

/** @param {ParentNode} content Holds a `#chat-log` from the server. */
export function showChat(content) {
  const [shown, log] = [document.getElementById("chat-log"), find("#chat-log", content)];
  if (!shown) return;
  if (incoming(log) > incoming(shown)) {
    sound("chat");
    find("#chat-button").toggleAttribute("data-unread", !find("#chat").matches(":popover-open"));
  }
  morph(shown, log);
}

export function listenToChat() {
  const field = document.querySelector("#say input");
  if (!(field instanceof HTMLInputElement)) return;
  const chat = find("#chat");
  let sent = "";
  chat.removeAttribute("data-open");
  // A notice of an offer would go on to cover the offer itself.
  chat.addEventListener("toggle", () => notify(""));
  find(".chat-opener").addEventListener("submit", (event) => {
    event.preventDefault();
    find("#chat-button").removeAttribute("data-unread");
    chat.showPopover();
  });
  find(".chat-closer").addEventListener("submit", (event) => {
    event.preventDefault();
    chat.hidePopover();
  });
  find("#say").addEventListener("submit", () => (sent = field.value));
  handleResponses('[hx-target="#chat-log"]', ({ form, ok, content, notice }) => {
    if (!ok) return notify(notice || words("not-sent"));
    // What was typed since stays.
    if (form.id === "say" && field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
    showChat(content);
  });
}
