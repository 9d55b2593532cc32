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
// The puzzles, languages and fonts, whose names the build fills in. The game starts without them, so one that can't be
// fetched doesn't stop the install.
const LATER_FILES = "LATER_FILE_NAMES".split(" ");
// Caches belong to the whole host, which may serve other things, or another copy of the game.
const CACHE_PREFIX = `stackwell ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}RELEASE_ID`;

async function keepMissingFiles() {
  const cache = await caches.open(CACHE);
  const attempts = LATER_FILES.map(async (name) => {
    const address = `${name}?RELEASE_ID`;
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
  });
  // A file that fails is tried again at the next visit.
  await Promise.allSettled(attempts);
}

// The page registers this worker once the game is running, so nothing here delays the first load.
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await keepMissingFiles();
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
  // A tab that still runs the last release asks for that release's files. This release's copies will do for it.
  const ignoreSearch = LATER_FILES.some((name) => path === folder + name);
  const cached = await caches.match(isPage ? "./" : request, { cacheName: CACHE, ignoreVary: true, ignoreSearch });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(keepMissingFiles());
});
