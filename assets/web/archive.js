// Files in IndexedDB, which has far more room than `localStorage` and answers later.
//
// The page knows every file's name and the text of the journal. A replay is fetched when the game asks for it.

const ARCHIVE_NAME = "stackwell";
const ARCHIVE_FILES = "files";
/** The journal's names lie in this range, since "0" follows "/". */
const JOURNAL_RANGE = ["journal/", "journal0"];
/** An export reads the replays in the order of their names, so a fetch brings those that follow too. */
const REPLAYS_A_FETCH = 100;
/** How many replays stay in memory. The first two releases kept fewer, so all of theirs stay after moving here. */
const MOST_REPLAYS_IN_MEMORY = 300;

/** @type {IDBDatabase | null} */
let archive = null;
/** @type {Set<string>} */
let archivedNames = new Set();
/** @type {Map<string, string>} */
let journalTexts = new Map();
/**
 * The replays that have been fetched, oldest first.
 * @type {Map<string, string>}
 */
const replayTexts = new Map();

/** @param {string} name */
function belongsInArchive(name) {
  return name.includes("/");
}

/** @param {string} name */
function archivedText(name) {
  return journalTexts.get(name) ?? replayTexts.get(name);
}

/**
 * @param {string} name
 * @param {string} text
 */
function noteArchived(name, text) {
  archivedNames.add(name);
  if (name.startsWith("journal/")) {
    journalTexts.set(name, text);
    return;
  }
  replayTexts.delete(name);
  replayTexts.set(name, text);
  if (replayTexts.size > MOST_REPLAYS_IN_MEMORY) {
    const [oldest] = replayTexts.keys();
    replayTexts.delete(oldest);
  }
}

/** @param {string} name */
function forgetArchived(name) {
  archivedNames.delete(name);
  journalTexts.delete(name);
  replayTexts.delete(name);
}

/** @returns {Promise<IDBDatabase>} */
function openArchive() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(ARCHIVE_NAME, 1);
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(ARCHIVE_FILES));
    request.addEventListener("error", () => reject(request.error));
    request.addEventListener("success", () => {
      const database = request.result;
      // Safari drops the connection of a page that has been in the background. The next use opens another.
      const letGo = () => {
        database.close();
        archive = null;
      };
      database.addEventListener("close", letGo);
      database.addEventListener("versionchange", letGo);
      resolve(database);
    });
  });
}

/**
 * Runs `use` in a transaction, and gives its result once that has been committed. Transactions run in the order of
 * these calls.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => T} use
 * @returns {Promise<T>}
 */
async function inArchive(mode, use) {
  archive ??= await openArchive();
  // "strict" waits for the disk, since the copy in `localStorage` is removed afterwards.
  const transaction = archive.transaction(ARCHIVE_FILES, mode, { durability: "strict" });
  const result = use(transaction.objectStore(ARCHIVE_FILES));
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", () => resolve(result));
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}

/** Reads the names of all files, and the journal, from the database again. */
async function readArchiveIndex() {
  const range = IDBKeyRange.bound(JOURNAL_RANGE[0], JOURNAL_RANGE[1]);
  const found = await inArchive("readonly", (files) => ({
    names: files.getAllKeys(),
    journalNames: files.getAllKeys(range),
    journalTexts: files.getAll(range),
  }));
  archivedNames = new Set(found.names.result.map(String));
  journalTexts = new Map();
  for (const [index, name] of found.journalNames.result.entries()) {
    journalTexts.set(String(name), found.journalTexts.result[index]);
  }
}

/** @param {string} name A replay's. */
async function fetchArchived(name) {
  const range = IDBKeyRange.lowerBound(name);
  const found = await inArchive("readonly", (files) => ({
    names: files.getAllKeys(range, REPLAYS_A_FETCH),
    texts: files.getAll(range, REPLAYS_A_FETCH),
  }));
  // Another tab may have deleted it.
  forgetArchived(name);
  for (const [index, foundName] of found.names.result.entries()) {
    noteArchived(String(foundName), found.texts.result[index]);
  }
}

/** @param {Map<string, string>} texts By name. All are stored, or none. */
async function putInArchive(texts) {
  await inArchive("readwrite", (files) => {
    for (const [name, text] of texts) files.put(text, name);
  });
  for (const [name, text] of texts) noteArchived(name, text);
}

/** @param {string[]} names */
async function removeFromArchive(names) {
  await inArchive("readwrite", (files) => {
    for (const name of names) files.delete(name);
  });
  names.forEach(forgetArchived);
}
