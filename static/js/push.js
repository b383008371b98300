// Turns this browser's notifications on and off, or says why they cannot work here.

import { find, parse } from "./dom.js";
import { notify } from "./notice.js";

const panel = find("#push");
const { key = "", endpoints = "", worker = "", subscribe = "", unsubscribe = "" } = panel.dataset;

/** @returns {string | undefined} The state that says what stands in the way, if anything does. */
function obstacle() {
  if (!isSecureContext) return "insecure";
  // Only Safari on an iPhone or iPad has `standalone`, and it has push only on the home screen.
  if (!("PushManager" in window)) return "standalone" in navigator ? "not-installed" : "unsupported";
  return Notification.permission === "denied" ? "denied" : undefined;
}

/** @returns {Promise<PushSubscription | null | undefined>} */
async function currentSubscription() {
  return (await navigator.serviceWorker.getRegistration(worker))?.pushManager.getSubscription();
}

/**
 * @param {string} address
 * @param {Record<string, string>} fields
 */
async function post(address, fields) {
  const headers = { "hx-request": "true" };
  const response = await fetch(address, { method: "POST", headers, body: new URLSearchParams(fields) });
  if (response.ok) return;
  notify(parse(await response.text()).getElementById("notice")?.textContent ?? "");
  throw new Error(`The server answered ${response.status}`);
}

async function turnOn() {
  // First of all, since Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") return obstacle() ?? "off";
  await navigator.serviceWorker.register(worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be for a key that the server no longer has.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await post(subscribe, { endpoint: subscription.endpoint, ...subscription.toJSON().keys });
  return "on";
}

async function turnOff() {
  const subscription = await currentSubscription();
  if (subscription) await post(unsubscribe, { endpoint: subscription.endpoint });
  await subscription?.unsubscribe();
  return "off";
}

/**
 * @param {string} selector
 * @param {() => Promise<string>} change Gives the new state.
 * @param {string} stateIfFailed
 */
function onTap(selector, change, stateIfFailed) {
  const button = find(selector);
  button.addEventListener("click", async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    panel.dataset.state = await change().catch(() => stateIfFailed);
    button.ariaDisabled = null;
  });
}

async function showState() {
  panel.dataset.state = obstacle() ?? "off";
  const subscription = obstacle() ? undefined : await currentSubscription();
  if (subscription && endpoints.split(" ").includes(subscription.endpoint)) panel.dataset.state = "on";
}

onTap("#push-on", turnOn, "failed");
onTap("#push-off", turnOff, "on");
document.getElementById("push-offer-close")?.addEventListener("submit", (event) => {
  event.preventDefault();
  find("#push-offer").remove();
});
showState();
