// Downloads the game's code, and the files that the first screen can do without: the puzzles, and the lines and fonts
// of the languages other than English. worker.js keeps all of them for playing offline.

/** The build fills these two in. A compressed response doesn't say how long it will be once it is unpacked. */
const GAME_BYTES = Number("GAME_WASM_BYTES");
const LATER_FILES = "LATER_FILE_NAMES".split(" ");
/** A failed download is tried again after this long, or as soon as the browser is back online. */
const RETRY_AFTER_MS = 30_000;

/**
 * The files that have been asked for, by name. One is `null` until it has come, and empty if it has failed.
 * @type {Map<string, Uint8Array | null>}
 */
const downloads = new Map();

/** Downloads the game's code, and moves the progress bar as it comes. */
async function downloadGame() {
  const response = await fetch("game.wasm?RELEASE_ID");
  if (!response.ok || !response.body) throw new Error(`game.wasm: HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let bytesSoFar = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    bytesSoFar += part.value.length;
    showProgress(bytesSoFar / GAME_BYTES);
  }
  return new Blob(chunks).arrayBuffer();
}

/** @param {string} name */
async function downloadFile(name) {
  if (!downloads.has(name)) downloads.set(name, null);
  try {
    const response = await fetch(`${name}?RELEASE_ID`);
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    downloads.set(name, new Uint8Array(await response.arrayBuffer()));
  } catch {
    downloads.set(name, new Uint8Array());
    timeToRetry().then(() => downloadFile(name));
  }
  requestFrame();
}

function timeToRetry() {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, RETRY_AFTER_MS);
  });
}

/**
 * Downloads a language's lines, and its font if it has one. English is built in, and has neither.
 * @param {string} code
 */
function downloadLanguage(code) {
  const names = LATER_FILES.filter((name) => name.startsWith(`${code}.`));
  return Promise.all(names.map(downloadFile));
}

/**
 * Gives the game a file, or starts to download it.
 * @param {Span} nameSpan
 */
function offerDownload(nameSpan) {
  const name = textAt(nameSpan);
  if (!downloads.has(name)) downloadFile(name);
  return offer(downloads.get(name));
}
