// Owns the page's one EventSource, and keeps it alive through dead links, sleep and restarts.

import { find } from "./dom.js";
import { words } from "./words.js";

/** Two and a half of the server's heartbeats. */
const SILENCE_MS = 25_000;
const RETRY_MS = [300, 1000, 2000, 4000];
/** A reconnection that is quicker than this is not worth a word. */
const QUIET_MS = 600;
const HIDDEN_POLL_MS = 10_000;

/** An EventSource does not say why it failed, and no retry mends a sign-out or a deleted game. */
async function reloadIfGone() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
  // A proxy's own 404, while the server is down, does not carry this header.
  const ours = answer?.headers.get("referrer-policy") === "same-origin";
  if (ours && (answer.redirected || answer.status === 404)) location.reload();
}

/**
 * @typedef {object} Listener
 * @property {Record<string, (html: string) => void>} events By name. The first is sent on connecting.
 * @property {() => void} [connecting]
 * @property {() => boolean} [needsStream] Whether to stay connected even in a hidden tab.
 */

/**
 * @param {Listener} listener
 * @returns {() => void} Reconnects, and so catches up.
 */
export function follow({ events, connecting, needsStream }) {
  const banner = find("#connection");
  /** @type {EventSource | undefined} */
  let source;
  let peeking = false;
  let failures = 0;
  let nextStep = 0;
  let bannerTimer = 0;

  /** @param {() => void} step @param {number} delay */
  function later(step, delay) {
    clearTimeout(nextStep);
    nextStep = setTimeout(step, delay);
  }

  function warnSoon() {
    bannerTimer ||= setTimeout(() => (banner.textContent = words("reconnecting")), QUIET_MS);
  }

  function connect() {
    source?.close();
    connecting?.();
    peeking = shouldRest();
    source = new EventSource(`${banner.dataset.events}${peeking ? "?peek=true" : ""}`);
    source.addEventListener("error", lost);
    source.addEventListener("heartbeat", heard);
    source.addEventListener("signed-out", () => location.reload());
    for (const [name, receive] of Object.entries(events)) {
      source.addEventListener(name, (event) => {
        receive(event.data);
        heard();
      });
    }
    later(lost, SILENCE_MS);
  }

  function heard() {
    failures = 0;
    clearTimeout(bannerTimer);
    bannerTimer = 0;
    banner.replaceChildren();
    if (shouldRest()) rest();
    else if (peeking) connect();
    else later(lost, SILENCE_MS);
  }

  function lost() {
    source?.close();
    warnSoon();
    if (failures % RETRY_MS.length === 1) reloadIfGone();
    later(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  }

  function shouldRest() {
    return document.hidden && !needsStream?.();
  }

  // A browser allows six connections a host, so a hidden tab only looks in now and then.
  function rest() {
    source?.close();
    later(connect, HIDDEN_POLL_MS);
  }

  function resync() {
    warnSoon();
    connect();
  }

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) resync();
    else if (shouldRest()) rest();
  });
  addEventListener("online", resync);
  addEventListener("offline", lost);
  addEventListener("pageshow", (event) => event.persisted && resync());
  addEventListener("pagehide", () => source?.close());
  connect();
  return resync;
}
