// The service worker of the hosted page. It keeps the page's own files, and a new build replaces them all at once.
// The page keeps each of the engine's files when it first needs it, and this worker renews those that it kept.

/* global BUILD */
const { hash, firstFiles, furtherFiles } = BUILD;
const PAGE_CACHE = `ninefold ${registration.scope} ${hash}`;
const ENGINE_CACHE = `ninefold-engine ${registration.scope}`;

const isOld = (cacheName) => cacheName.startsWith(`ninefold ${registration.scope} `) && cacheName !== PAGE_CACHE;
const nameOf = (request) => request.url.slice(registration.scope.length);
/** The name of one of the engine's files is that of its part, a hyphen and a hash. */
const partOf = (name) => name.split("-")[0];

/** What worked offline before this build must work with it too. */
async function renewEngine() {
  const cache = await caches.open(ENGINE_CACHE);
  const kept = (await cache.keys()).map(nameOf);
  const used = furtherFiles.filter(({ name }) => kept.map(partOf).includes(partOf(name)));
  const lacking = [...firstFiles, ...used].filter(({ name }) => !kept.includes(name));
  await cache.addAll(lacking.map(({ name, integrity }) => new Request(name, { integrity })));
}

async function install() {
  // On a first visit, the page is fetching the engine itself.
  if ((await caches.keys()).some(isOld)) await renewEngine();
  const cache = await caches.open(PAGE_CACHE);
  await cache.addAll(
    ["./", "manifest.webmanifest", "icon.svg"].map((name) => new Request(name, { cache: "no-cache" })),
  );
  await skipWaiting();
}

/** An open tab of an older build may still ask for its parts, and a build that is being installed has fetched its own. */
async function clearOtherEngines() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (registration.installing || registration.waiting || tabs.some(({ url }) => url.startsWith(registration.scope)))
    return;
  const names = [...firstFiles, ...furtherFiles].map(({ name }) => name);
  const cache = await caches.open(ENGINE_CACHE);
  for (const request of await cache.keys()) {
    if (!names.includes(nameOf(request))) await cache.delete(request);
  }
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => {
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(clearOtherEngines());
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  event.respondWith(caches.match(address, { cacheName: PAGE_CACHE }).then((kept) => kept ?? fetch(event.request)));
});
