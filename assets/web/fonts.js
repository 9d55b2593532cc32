// The font of a language that needs its own. It is fetched when the language is chosen, and then kept for offline.

/**
 * By language. An empty one could not be fetched, and `null` is on its way.
 * @type {Map<string, Uint8Array | null>}
 */
const fonts = new Map();

/** A cache of its own, since it outlasts a release. Without HTTPS, or with storage blocked, there is none. */
async function openFontCache() {
  try {
    return await caches.open(`stackwell-fonts ${new URL(".", location.href)}`);
  } catch {
    return null;
  }
}

/** @param {string} url */
async function fetchFont(url) {
  const cache = await openFontCache();
  const kept = await cache?.match(url);
  if (kept) return kept;
  const fetched = await fetch(url).catch(() => null);
  // An older release's font has nearly every letter.
  if (!fetched?.ok) return cache?.match(url, { ignoreSearch: true });
  await cache?.delete(url, { ignoreSearch: true });
  await cache?.put(url, fetched.clone()).catch(() => {});
  return fetched;
}

/** @param {string} language */
async function loadFont(language) {
  fonts.set(language, null);
  const response = await fetchFont(`${language}.otf?RELEASE_ID`).catch(() => null);
  const bytes = await response?.arrayBuffer().catch(() => null);
  fonts.set(language, new Uint8Array(bytes ?? []));
  if (!bytes) addEventListener("online", () => loadFont(language), { once: true });
  requestFrame();
}

/** @param {Span} code */
function offerFont(code) {
  const language = textAt(code);
  if (!fonts.has(language)) loadFont(language);
  const font = fonts.get(language);
  // A failure is told only once.
  if (font?.length === 0) fonts.set(language, null);
  return offer(font);
}
