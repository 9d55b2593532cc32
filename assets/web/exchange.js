// The clipboard, the share sheet and files.

/** Only an export may be larger. src/platform/file_limit.rs has the same rule. */
const LARGEST_FILE = 64 * 1024 * 1024;
const START_OF_EXPORT = /^\s*\{\s*("version"\s*:\s*\d+\s*,\s*"settings"|"records"\s*:\s*\{\s*"games")\s*:/;
const START_LENGTH = 400;
/** A browser can't hold a text much longer than this. */
const LONGEST_TEXT = 500_000_000;
/** Any more in one drop are ignored, as on the desktop. */
const MOST_FILES = 50;
/** How long a browser is given to start a download, before its data is let go. */
const DOWNLOAD_KEPT_MS = 60_000;

// Kept here, because Safari forgets a picker that nothing refers to.
const filePicker = document.createElement("input");
filePicker.type = "file";
filePicker.multiple = true;

/**
 * Copies with `execCommand`, which is the only way on a page served without HTTPS. Returns whether it worked.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fillClipboard = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fillClipboard);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fillClipboard);
  return isCopied;
}

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    postNow(EventKind.COPIED);
  } catch {
    postNow(copyByCommand(text) ? EventKind.COPIED : EventKind.COPY_REFUSED);
  }
}

/** @param {string} url */
async function shareLink(url) {
  try {
    await navigator.share({ url });
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    const isPlayersDoing = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isPlayersDoing) await copyText(url);
  }
}

/** @param {string | null | undefined} text */
function postPaste(text) {
  if (text) {
    postNow(EventKind.TEXT, text);
  } else {
    postNow(EventKind.EMPTY_CLIPBOARD);
  }
}

async function requestPaste() {
  try {
    postPaste(await navigator.clipboard.readText());
  } catch {
    // Pages served without HTTPS can't read the clipboard. The timer keeps the prompt out of the frame.
    setTimeout(() => {
      const text = prompt(pageWords("PasteHere"));
      if (text !== null) postPaste(text);
    });
  }
}

/**
 * The browser turns the bytes into text, and follows a byte-order mark as the desktop game does.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function readText(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(blob);
  });
}

/** @param {File} file */
async function contentsOf(file) {
  if (file.size > LARGEST_FILE && !START_OF_EXPORT.test(await readText(file.slice(0, START_LENGTH)))) {
    // One byte past the limit is enough for the game to refuse the file.
    return new Uint8Array(LARGEST_FILE + 1);
  }
  return file.size > LONGEST_TEXT ? new Uint8Array(await file.arrayBuffer()) : readText(file);
}

/** @param {File} file */
async function postFile(file) {
  try {
    postNow(EventKind.FILE, await contentsOf(file));
  } catch {
    postNow(EventKind.UNREADABLE_FILE, file.name);
  }
}

/** @param {FileList | null | undefined} files */
function postFiles(files) {
  for (const file of Array.from(files ?? []).slice(0, MOST_FILES)) void postFile(file);
}

function requestFile() {
  filePicker.value = "";
  filePicker.click();
}

/**
 * @param {Span} name
 * @param {Span} bytes
 */
function saveFile(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytesAt(bytes)]));
  link.download = textAt(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}

function listenForData() {
  filePicker.addEventListener("change", () => postFiles(filePicker.files));
  addEventListener("paste", (event) => {
    const files = event.clipboardData?.files;
    const text = event.clipboardData?.getData("text");
    if (!text && files?.length) {
      postFiles(files);
    } else {
      postPaste(text);
    }
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    postFiles(event.dataTransfer?.files);
  });
}
