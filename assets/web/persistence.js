// Asks the browser not to delete the saves, once there is a game among them.

/** Safari, and every browser on an iPhone, deletes a site's storage after a week without a visit. */
const DELETES_UNUSED_SAVES = navigator.vendor.startsWith("Apple");
/** Firefox passes the question on to the player. The others decide in silence. */
const ASKS_THE_PLAYER = navigator.userAgent.includes("Firefox/");
/** Set once the player has been asked or warned. It is outside the game's own names. */
const PLAYER_KNOWS_KEY = "stackwell: told about storage";

let hasSavedGame = false;
let hasAskedToKeep = false;

/** True the first time that it is called in this browser. */
function isFirstTimeTellingPlayer() {
  if (localStorage.getItem(PLAYER_KNOWS_KEY)) return false;
  localStorage.setItem(PLAYER_KNOWS_KEY, "yes");
  return true;
}

/** An installed game's saves are kept. */
function isInstalled() {
  return navigator.standalone === true;
}

/** Called on coming back to the title, where a question interrupts nothing. */
async function askToKeepSaves() {
  if (!hasSavedGame || hasAskedToKeep) return;
  hasAskedToKeep = true;
  try {
    if (ASKS_THE_PLAYER && !isFirstTimeTellingPlayer()) return;
    // Pages served without HTTPS can't ask.
    const isKept = await navigator.storage?.persist?.();
    const isAtRisk = !isKept && DELETES_UNUSED_SAVES && !isInstalled();
    if (isAtRisk && isFirstTimeTellingPlayer()) postNow(EventKind.SAVES_AT_RISK);
  } catch {
    // Storage is blocked or full, and the game says so itself.
  }
}

/** @param {string} name What has just been saved. */
function noteSave(name) {
  if (name === "settings.json") return;
  hasSavedGame = true;
  // A game has ended, and its player may never go back to the title.
  if (name.startsWith("replays/") && !ASKS_THE_PLAYER) setTimeout(askToKeepSaves);
}
