import { find } from "../dom.js";
import { ignoreSecondTap } from "../double-tap.js";
import { notify } from "../notice.js";
import { morph, handleResponses } from "../partials.js";
import { words } from "../words.js";
import { sound } from "./sound.js";

/** @param {ParentNode} root */
const incoming = (root) => root.querySelectorAll(".theirs").length;

const isOpen = () => find("#chat").hasAttribute("data-open");

/** @param {ParentNode} content Holds a `#chat-log` from the server. */
export async function showChat(content) {
  const [shown, log] = [document.getElementById("chat-log"), find("#chat-log", content)];
  if (!shown) return;
  if (incoming(log) > incoming(shown)) sound("chat");
  await morph(shown, log);
  showUnread();
}

/** The server keeps the mark, so that it outlasts a reload and is the same on every device. */
function showUnread() {
  const address = find("#chat-log").dataset.markRead;
  // On a wide screen the chat is in view without being opened.
  const isInView = !document.hidden && find("#chat").getClientRects().length > 0;
  find("#chat-button").toggleAttribute("data-unread", address !== undefined && !isInView);
  // If this is lost, the mark comes back with the next update.
  if (address && isInView) fetch(address, { method: "POST", headers: { "hx-request": "true" } }).catch(() => {});
}

/** @param {boolean} open */
function setOpen(open) {
  if (open === isOpen()) return;
  const [chat, button] = [find("#chat"), find("#chat-button")];
  if (!open && chat.contains(document.activeElement)) button.focus();
  chat.toggleAttribute("data-open", open);
  button.setAttribute("aria-expanded", String(open));
  showUnread();
  // A notice of an offer would go on to cover the offer itself.
  notify("");
}

export function listenToChat() {
  const field = document.querySelector("#say input");
  if (!(field instanceof HTMLInputElement)) return;
  const chat = find("#chat");
  let sent = "";
  for (const [form, open] of /** @type {const} */ ([[".chat-opener", true], [".chat-closer", false]])) {
    find(form).addEventListener("submit", (event) => {
      event.preventDefault();
      ignoreSecondTap();
      setOpen(open);
    });
  }
  document.addEventListener("keydown", (event) => event.key === "Escape" && setOpen(false));
  document.addEventListener("pointerdown", (event) => event.composedPath().includes(chat) || setOpen(false));
  document.addEventListener("dialog-opened", () => setOpen(false));
  find("#say").addEventListener("submit", () => (sent = field.value));
  handleResponses('[hx-target="#chat-log"]', ({ form, ok, content, notice }) => {
    if (!ok) return notify(notice || words("not-sent"));
    // What was typed since stays.
    if (form.id === "say" && field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
    showChat(content);
  });
}
