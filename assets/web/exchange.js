// The clipboard, the share sheet and files.

/** As in src/app/platform/event.rs. */
const LARGEST_FILE = 64 * 1024 * 1024;
/** How long a browser is given to start a download, before its data is let go. */
const DOWNLOAD_KEPT_MS = 60_000;

// Kept here, because Safari forgets a picker that nothing refers to.
const filePicker = document.createElement("input");
filePicker.type = "file";

/**
 * The older way, which is the only one on a page served without HTTPS. Returns whether it worked.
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
 * @param {File | undefined} file
 */
function postFile(file) {
  if (!file) return;
  if (file.size > LARGEST_FILE) {
    // One byte past the limit is enough for the game to refuse the file.
    postNow(EventKind.FILE, new Uint8Array(LARGEST_FILE + 1));
    return;
  }
  const reader = new FileReader();
  reader.addEventListener("load", () => postNow(EventKind.FILE, String(reader.result)));
  reader.addEventListener("error", () => postNow(EventKind.UNREADABLE_FILE, file.name));
  reader.readAsText(file);
}

function requestFile() {
  filePicker.value = "";
  filePicker.click();
}

/**
 * @param {Span} name
 * @param {Span} bytes
 */
function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytesAt(bytes)]));
  link.download = textAt(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}

function listenForData() {
  filePicker.addEventListener("change", () => postFile(filePicker.files?.[0]));
  addEventListener("paste", (event) => postPaste(event.clipboardData?.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    postFile(event.dataTransfer?.files[0]);
  });
}
