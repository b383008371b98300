// Owns the page's one EventSource, and keeps it alive through dead links, sleep and restarts.

import { find, parse } from "./dom.js";
import { notify } from "./notice.js";
import { reloadIfGone } from "./reload.js";
import { words } from "./words.js";

/** Two and a half of the server's heartbeats. */
const TIMEOUT_MS = 25_000;
const RETRY_MS = [300, 1000, 2000, 4000];
/** A reconnection that is quicker than this is not worth a word. */
const BANNER_DELAY_MS = 600;
const HIDDEN_POLL_MS = 10_000;

/** @type {Listener["events"]} What every stream of a player's carries, whatever its page is about. */
const EVERY_PAGE = {
  bell(html) {
    document.getElementById("bell")?.replaceWith(parse(html));
    goToRound(document.getElementById("bell")?.dataset.round);
  },
  notice: notify,
};

/** @param {string | undefined} game The address of a tournament game that is waiting for this player. */
function goToRound(game) {
  const isBusy = document.querySelector('#game[data-live][data-status="playing"]:not([data-seat="none"])');
  // Opening the game says that the player has come, so a hidden tab holds back.
  if (game && game !== location.pathname && !document.hidden && !isBusy) location.assign(game);
}

/**
 * @typedef {object} Listener
 * @property {Record<string, (html: string) => void>} events By name. The first is sent on connecting.
 * @property {() => void} [connecting]
 * @property {() => boolean} [needsStream] Whether to stay connected even in a hidden tab.
 * @property {boolean} [reloads] Whether the page is loaded again when its sign-in ends. It is unless this is false.
 */

/**
 * @param {Listener} listener
 * @returns {() => void} Reconnects, and so catches up.
 */
export function follow({ events, connecting, needsStream, reloads = true }) {
  const banner = find("#connection");
  /** @type {EventSource | undefined} */
  let source;
  let polling = false;
  let failures = 0;
  let stepTimer = 0;
  let bannerTimer = 0;

  /** @param {() => void} step @param {number} delay */
  function schedule(step, delay) {
    clearTimeout(stepTimer);
    stepTimer = setTimeout(step, delay);
  }

  function showBannerSoon() {
    bannerTimer ||= setTimeout(() => (banner.textContent = words("reconnecting")), BANNER_DELAY_MS);
  }

  function connect() {
    source?.close();
    connecting?.();
    polling = shouldPoll();
    const address = new URL(banner.dataset.events ?? "", location.href);
    if (polling) address.searchParams.set("peek", "true");
    source = new EventSource(address);
    source.addEventListener("error", onFailure);
    source.addEventListener("heartbeat", onEvent);
    source.addEventListener("signed-out", () => (reloads ? location.reload() : stop()));
    for (const [name, receive] of Object.entries({ ...events, ...EVERY_PAGE })) {
      source.addEventListener(name, (event) => {
        receive(event.data);
        onEvent();
      });
    }
    schedule(onFailure, TIMEOUT_MS);
  }

  function stop() {
    source?.close();
    clearTimeout(stepTimer);
  }

  function onEvent() {
    failures = 0;
    clearTimeout(bannerTimer);
    bannerTimer = 0;
    banner.replaceChildren();
    if (shouldPoll()) pollLater();
    else if (polling) connect();
    else schedule(onFailure, TIMEOUT_MS);
  }

  function onFailure() {
    source?.close();
    showBannerSoon();
    // An EventSource does not say why it failed.
    if (reloads && failures % RETRY_MS.length === 1) reloadIfGone();
    schedule(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  }

  function shouldPoll() {
    return document.hidden && !needsStream?.();
  }

  // A browser allows six connections a host, so a hidden tab only polls.
  function pollLater() {
    source?.close();
    schedule(connect, HIDDEN_POLL_MS);
  }

  function resync() {
    showBannerSoon();
    connect();
  }

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) resync();
    else if (shouldPoll()) pollLater();
  });
  addEventListener("online", resync);
  addEventListener("offline", onFailure);
  addEventListener("pageshow", (event) => event.persisted && resync());
  addEventListener("pagehide", () => source?.close());
  connect();
  return resync;
}
