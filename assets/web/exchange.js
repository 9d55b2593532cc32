// Saved data, the clipboard, links and files.

const STORAGE_PREFIX = "stackwell/";
const LONGEST_FILE = (64 << 20) + 1;

/** @type {string | null} */
let storageFailure = null;

/**
 * Even naming `localStorage` throws where it is blocked.
 * @param {(storage: Storage) => string | null | void} use
 */
function withStorage(use) {
  storageFailure = null;
  try {
    return offer(use(localStorage) ?? null);
  } catch (error) {
    storageFailure =
      error instanceof DOMException && error.name === "QuotaExceededError"
        ? localised("the browser's storage is full", "el almacenamiento del navegador está lleno")
        : localised("the browser's storage is blocked", "el almacenamiento del navegador está bloqueado");
    return -1;
  }
}

/** @param {bigint} name */
function storageKey(name) {
  return STORAGE_PREFIX + textAt(name);
}

/**
 * @param {Storage} storage
 * @param {string} folder
 */
function listFolder(storage, folder) {
  const prefix = folder.replace(/\/?$/, "/");
  const keys = Object.keys(storage).filter((key) => key.startsWith(prefix) && !key.includes("/", prefix.length));
  return keys.map((key) => `${storage.getItem(key)?.length} ${key.slice(prefix.length)}`).join("\n");
}

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Pages served without HTTPS have no clipboard.
    setTimeout(() => prompt(localised("Copy this:", "Copia esto:"), text));
  }
}

/** @param {string | null | undefined} text */
function postPaste(text) {
  if (text) postData(TEXT, text);
  else postData(TROUBLE, localised("the clipboard holds no text", "el portapapeles no tiene texto"));
}

async function requestPaste() {
  try {
    postPaste(await navigator.clipboard.readText());
  } catch {
    setTimeout(() => {
      const text = prompt(localised("Paste here:", "Pega aquí:"));
      if (text !== null) postPaste(text);
    });
  }
}

/** @param {File | undefined} file */
async function postFile(file) {
  try {
    if (file) postData(FILE, new Uint8Array(await file.slice(0, LONGEST_FILE).arrayBuffer()));
  } catch {
    postData(TROUBLE, `${file?.name}: ${localised("it cannot be read", "no se puede leer")}`);
  }
}

// Kept here, because Safari forgets a picker that nothing refers to.
const picker = Object.assign(document.createElement("input"), { type: "file" });

function requestFile() {
  picker.value = "";
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function postFragment() {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  try {
    postData(TEXT, decodeURIComponent(fragment));
  } catch {
    postData(TEXT, fragment);
  }
}

function listenForData() {
  picker.addEventListener("change", () => postFile(picker.files?.[0]));
  addEventListener("paste", (event) => postPaste(event.clipboardData?.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    postFile(event.dataTransfer?.files[0]);
  });
  addEventListener("hashchange", postFragment);
  postFragment();
}
