/** How a proxy turns away a script's request, where it would send a visitor to sign in. */
const SIGN_IN_STATUSES = [401, 403];

/** Reloads the page if no retry can help: a sign-in has ended, ours or a proxy's, or what the page shows was deleted. */
export async function reloadIfGone() {
  // Following a redirect to another origin would fail just as a dead link does.
  const response = await fetch(location.href, { method: "HEAD", redirect: "manual" }).catch(() => undefined);
  if (!response) return;
  const signedOut = response.type === "opaqueredirect" || SIGN_IN_STATUSES.includes(response.status);
  // A proxy's own 404, while the server is down, does not carry this header.
  const deleted = response.status === 404 && response.headers.get("referrer-policy") === "same-origin";
  if (signedOut || deleted) location.reload();
}
