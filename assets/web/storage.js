// Saved data, in `localStorage`.

const STORAGE_PREFIX = "stackwell/";

/** Numbered as in src/app/platform/web/storage.rs. */
const StorageOutcome = { DONE: 0, FULL: 1, BLOCKED: 2 };

/** How the last call went. */
let storageOutcome = StorageOutcome.DONE;

/**
 * Runs `use`, and notes why if it throws. Even naming `localStorage` throws where it is blocked.
 * @template T
 * @param {() => T} use
 */
function tryStorage(use) {
  storageOutcome = StorageOutcome.DONE;
  try {
    return use();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    storageOutcome = isFull ? StorageOutcome.FULL : StorageOutcome.BLOCKED;
    return null;
  }
}

/** @param {Span} name */
function storageKey(name) {
  return STORAGE_PREFIX + textAt(name);
}

/**
 * A line for each key directly in the folder: its size, a space, and its bare name.
 * @param {string} folder
 */
function folderListing(folder) {
  const prefix = folder.endsWith("/") ? folder : `${folder}/`;
  const lines = [];
  for (const key of Object.keys(localStorage)) {
    const name = key.slice(prefix.length);
    if (key.startsWith(prefix) && !name.includes("/")) {
      lines.push(`${localStorage.getItem(key)?.length} ${name}`);
    }
  }
  return lines.join("\n");
}

/** @param {Span} name */
function readStored(name) {
  return offer(tryStorage(() => localStorage.getItem(storageKey(name))));
}

/**
 * @param {Span} name
 * @param {Span} text
 */
function writeStored(name, text) {
  tryStorage(() => localStorage.setItem(storageKey(name), textAt(text)));
  if (storageOutcome === StorageOutcome.DONE) noteSave(textAt(name));
}

/** @param {Span} name */
function removeStored(name) {
  tryStorage(() => localStorage.removeItem(storageKey(name)));
}

/** @param {Span} folder */
function listStored(folder) {
  return offer(tryStorage(() => folderListing(storageKey(folder))));
}
