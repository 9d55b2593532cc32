// Keeps one whole release in the cache, so that the game starts offline. The build fills in the release's id,
// which changes this file and so makes the browser install it anew.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = [
  "./",
  "game.js?RELEASE_ID",
  "game.wasm?RELEASE_ID",
  "sound-worklet.js?RELEASE_ID",
  "manifest.json",
  "icon.svg",
  "icon-192.png",
];
// Caches belong to the whole host, which may serve other things, or another copy of the game.
const CACHE_PREFIX = `stackwell ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}RELEASE_ID`;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0];
  const folder = worker.registration.scope;
  // The page is cached once, whatever its query.
  const isPage = path === folder || path === `${folder}index.html`;
  const cached = await caches.match(isPage ? "./" : request, { cacheName: CACHE, ignoreVary: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
