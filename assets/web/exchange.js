// The clipboard, links and files.

/** As in src/app/platform/event.rs. */
const LARGEST_FILE = 64 * 1024 * 1024;
/** How long a browser is given to start a download, before its data is let go. */
const DOWNLOAD_KEPT_MS = 60_000;

// Kept here, because Safari forgets a picker that nothing refers to.
const filePicker = document.createElement("input");
filePicker.type = "file";

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Pages served without HTTPS have no clipboard. The timer keeps the prompt out of the frame.
    setTimeout(() => prompt(localised("Copy this:", "Copia esto:"), text));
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
    setTimeout(() => {
      const text = prompt(localised("Paste here:", "Pega aquí:"));
      if (text !== null) postPaste(text);
    });
  }
}

/**
 * The game gets the bytes as they are, and turns them into text as it does on a desktop.
 * @param {File | undefined} file
 */
async function postFile(file) {
  if (!file) return;
  try {
    // One byte past the limit is enough for the game to refuse the file.
    const bytes = await file.slice(0, LARGEST_FILE + 1).arrayBuffer();
    postNow(EventKind.FILE, new Uint8Array(bytes));
  } catch {
    postNow(EventKind.UNREADABLE_FILE, file.name);
  }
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

function postFragment() {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  try {
    postNow(EventKind.TEXT, decodeURIComponent(fragment));
  } catch {
    // A stray % makes it undecodable, and the game may still find a replay in it.
    postNow(EventKind.TEXT, fragment);
  }
}

function listenForData() {
  filePicker.addEventListener("change", () => postFile(filePicker.files?.[0]));
  addEventListener("paste", (event) => postPaste(event.clipboardData?.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    postFile(event.dataTransfer?.files[0]);
  });
  addEventListener("hashchange", postFragment);
  postFragment();
}
