// Reports keys by their physical places, and the character that each one types.

const BROWSER_KEYS = /^(F5|F11|F12|Browser.*)$/;
/** They type the same in every layout, and have names of their own. */
const NAMED_KEYS = /^(Space|Numpad)/;

/**
 * The places of the keys that are down.
 * @type {Set<string>}
 */
const heldKeys = new Set();
/** The next letter will come with an accent that is not its own. */
let followsDeadKey = false;

/**
 * Posts a key event with neither Ctrl nor Shift.
 * @param {string} place
 * @param {boolean} down
 * @param {number} time
 */
function postPlainKey(place, down, time) {
  post(EventKind.KEY, time, [Number(down), 0, 0], place);
}

/**
 * @param {string} place
 * @param {string} symbol Anything but one character is ignored, as "Enter" and "Dead" are.
 * @param {number} time
 */
function postSymbol(place, symbol, time) {
  if (symbol.length !== 1 || NAMED_KEYS.test(place)) return;
  post(EventKind.KEY_SYMBOL, time, [symbol.charCodeAt(0)], place);
}

/** Only Chromium tells the whole layout, and only over HTTPS. Elsewhere each key is learned as it is pressed. */
async function postLayout() {
  try {
    const layout = await navigator.keyboard?.getLayoutMap();
    for (const [place, symbol] of layout ?? []) {
      postSymbol(place, symbol, performance.now());
    }
  } catch {
    // The browser refuses this to a page in a frame.
  }
}

/**
 * What the key types with no modifier, or nothing if this press doesn't show that.
 * @param {KeyboardEvent} event
 */
function plainSymbol(event) {
  if (followsDeadKey || event.altKey || event.getModifierState("AltGraph")) return "";
  // A shortcut goes by its letter, and may be the first press of its key.
  if (event.ctrlKey || event.metaKey) return /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : "";
  if (event.shiftKey) return "";
  return event.key.toLowerCase();
}

/** @param {KeyboardEvent} event */
function postKey(event) {
  const down = event.type === "keydown";
  const ctrl = event.ctrlKey || event.metaKey;
  // Shortcuts are the browser's, but Ctrl or Alt may be a game key, held while the piece moves.
  const isShortcut = (ctrl || event.altKey) && !/^(Arrow|Space|Alt)/.test(event.code);
  if (!isShortcut) event.preventDefault();
  post(EventKind.KEY, event.timeStamp, [Number(down), Number(ctrl), Number(event.shiftKey)], event.code);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (BROWSER_KEYS.test(event.code)) return;
  postSymbol(event.code, plainSymbol(event), event.timeStamp);
  followsDeadKey = event.key === "Dead";
  postKey(event);
  heldKeys.add(event.code);
  if (!event.repeat) afterPress();
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  if (BROWSER_KEYS.test(event.code)) return;
  postKey(event);
  heldKeys.delete(event.code);
  // macOS sends no key-up for keys released under Cmd.
  if (event.code.startsWith("Meta")) releaseHeldKeys(event.timeStamp);
}

/** @param {number} time */
function releaseHeldKeys(time) {
  for (const place of heldKeys) {
    postPlainKey(place, false, time);
  }
  heldKeys.clear();
}

function listenForKeys() {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  // No event says that the layout has changed.
  addEventListener("focus", postLayout);
  postLayout();
}
