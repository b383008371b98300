// Shows a pushed notice, and opens its game when it is tapped. It caches nothing and answers no request.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * @typedef {object} Message
 * @property {string} title
 * @property {string} body
 * @property {string} url
 * @property {string | null} tag A newer message with the same tag replaces the older.
 */

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body, url, tag } = /** @type {Message} */ (event.data.json());
  // Any version in the address gives the current file.
  const icon = new URL("static/latest/img/icon-192.png", worker.registration.scope).href;
  // Without `renotify`, a message that replaces another makes no sound.
  const options = { body, icon, tag: tag ?? "", renotify: tag !== null, data: url };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data, worker.registration.scope).href));
});

/** @param {string} address A tab that has it already is brought to the front. */
async function show(address) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address);
  await (tab ? tab.focus() : worker.clients.openWindow(address));
}
