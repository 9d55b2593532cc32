// Saved data, as the game's files.
//
// Every file is written to `localStorage` first, which answers at once and so keeps a save made as the tab closes.
// The journal and the replays then move to the archive. The same step moves an earlier release's replays there.

const STORAGE_PREFIX = "stackwell/";
/** Set once the archive holds anything. It is outside the game's own names. */
const HAS_ARCHIVE_KEY = "stackwell: has an archive";

/** Numbered as in src/platform/web/storage.rs. */
const StorageOutcome = { DONE: 0, FULL: 1, BLOCKED: 2, UNDER_WAY: 3 };

/** The `StorageOutcome` of the last call. */
let storageOutcome = StorageOutcome.DONE;
let hasStorageNews = false;
let canOpenArchive = false;
let hasUnsavedData = false;
let isArchiveUpdateDue = false;
/** @type {string[]} */
let namesToRemove = [];
/**
 * The reads and writes that the archive has been asked for. Each stays until the game has asked again and been told how
 * it went. A write has its text.
 * @type {Map<string, { outcome: number, text?: string }>}
 */
const archiveRequests = new Map();

/** @param {unknown} error */
function outcomeOfError(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? StorageOutcome.FULL : StorageOutcome.BLOCKED;
}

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
    storageOutcome = outcomeOfError(error);
    return null;
  }
}

function tellStorageNews() {
  hasStorageNews = true;
  requestFrame();
}

function takeStorageNews() {
  const hadNews = hasStorageNews;
  hasStorageNews = false;
  return hadNews;
}

/**
 * Starts `task`, unless the game has already asked for the same thing. Returns its `StorageOutcome` so far.
 * @param {string} name
 * @param {string | undefined} text
 * @param {() => Promise<void>} task
 */
function askArchive(name, text, task) {
  const earlier = archiveRequests.get(name);
  if (earlier && earlier.text === text) {
    if (earlier.outcome !== StorageOutcome.UNDER_WAY) archiveRequests.delete(name);
    return earlier.outcome;
  }
  const request = { outcome: StorageOutcome.UNDER_WAY, text };
  archiveRequests.set(name, request);
  task()
    .then(() => {
      request.outcome = StorageOutcome.DONE;
      // A finished read needs no record, because the game finds the text when it asks again.
      if (text === undefined) archiveRequests.delete(name);
    })
    .catch((error) => {
      request.outcome = outcomeOfError(error);
    })
    .finally(tellStorageNews);
  return request.outcome;
}

/** The names of the game's files in `localStorage`. */
function localNames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
  return keys.map((key) => key.slice(STORAGE_PREFIX.length));
}

/** A file leaves `localStorage` only once the archive has it. */
async function moveToArchive() {
  /** @type {Map<string, string>} */
  const texts = new Map();
  for (const name of localNames().filter(belongsInArchive)) {
    const text = localStorage.getItem(STORAGE_PREFIX + name);
    if (text !== null) texts.set(name, text);
  }
  if (texts.size === 0) return;
  await putInArchive(texts);
  for (const [name, text] of texts) {
    if (localStorage.getItem(STORAGE_PREFIX + name) === text) localStorage.removeItem(STORAGE_PREFIX + name);
  }
  localStorage.setItem(HAS_ARCHIVE_KEY, "yes");
}

/** Brings the archive up to date with all the writes and removals of this frame. */
function updateArchiveSoon() {
  if (isArchiveUpdateDue || !canOpenArchive) return;
  isArchiveUpdateDue = true;
  queueMicrotask(() => {
    isArchiveUpdateDue = false;
    // If either fails, the files stay where they are and the game still finds them.
    removeFromArchive(namesToRemove).catch(() => {});
    moveToArchive().catch(() => {});
    namesToRemove = [];
  });
}

/** @param {Span} nameSpan */
function readStored(nameSpan) {
  const name = textAt(nameSpan);
  const text = tryStorage(() => localStorage.getItem(STORAGE_PREFIX + name)) ?? archivedText(name);
  if (text === undefined && archivedNames.has(name)) {
    storageOutcome = askArchive(name, undefined, () => fetchArchived(name));
  }
  return offer(text);
}

/**
 * @param {Span} nameSpan
 * @param {Span} textSpan
 */
function writeStored(nameSpan, textSpan) {
  const name = textAt(nameSpan);
  const text = textAt(textSpan);
  namesToRemove = namesToRemove.filter((other) => other !== name);
  tryStorage(() => localStorage.setItem(STORAGE_PREFIX + name, text));
  if (belongsInArchive(name) && canOpenArchive) {
    if (storageOutcome === StorageOutcome.DONE) {
      archiveRequests.delete(name);
      updateArchiveSoon();
    } else {
      storageOutcome = askArchive(name, text, () => putInArchive(new Map([[name, text]])));
    }
  }
  if (storageOutcome === StorageOutcome.DONE) noteSave(name);
}

/** @param {Span} nameSpan */
function removeStored(nameSpan) {
  const name = textAt(nameSpan);
  tryStorage(() => localStorage.removeItem(STORAGE_PREFIX + name));
  if (belongsInArchive(name)) {
    forgetArchived(name);
    namesToRemove.push(name);
    updateArchiveSoon();
  }
}

/**
 * A line for each bare name directly in the folder.
 * @param {string} folder
 */
function folderListing(folder) {
  // Without this the player would see an empty game, and not be told why.
  if (folder !== "" && !canOpenArchive && localStorage.getItem(HAS_ARCHIVE_KEY)) {
    throw new Error("The archive can't be opened");
  }
  const prefix = folder === "" ? "" : `${folder}/`;
  const names = new Set();
  for (const path of [...localNames(), ...archivedNames]) {
    const name = path.slice(prefix.length);
    if (path.startsWith(prefix) && !name.includes("/")) names.add(name);
  }
  return [...names].join("\n");
}

/** @param {Span} folder */
function listStored(folder) {
  return offer(tryStorage(() => folderListing(textAt(folder))));
}

/** @param {number} isOn 1 or 0. */
function warnBeforeLeaving(isOn) {
  hasUnsavedData = isOn !== 0;
}

/** Where there is no IndexedDB, everything stays in `localStorage`. */
async function refreshArchive() {
  try {
    await readArchiveIndex();
    canOpenArchive = true;
  } catch {
    // The next call tries again.
  }
}

/** The game may start once this is done. */
async function openStorage() {
  await refreshArchive();
  updateArchiveSoon();
  const refresh = () => refreshArchive().then(tellStorageNews);
  addEventListener("storage", (event) => {
    const hasLeftForArchive = event.newValue === null && belongsInArchive(event.key?.slice(STORAGE_PREFIX.length) ?? "");
    if (hasLeftForArchive) refresh();
  });
  // No event tells of what another tab wrote straight to the archive, or while this one was asleep.
  addEventListener("focus", refresh);
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedData) event.preventDefault();
  });
}
