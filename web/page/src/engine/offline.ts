/** Lets the hosted site work offline. */

/**
 * Only the copy for a static host has a manifest. The page works without the service worker, so its failure is no news.
 */
export function registerOffline(): void {
  if (document.querySelector("link[rel=manifest]"))
    navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}
