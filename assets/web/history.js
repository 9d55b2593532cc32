// The browser's Back, and links to replays.
//
// Away from the title the page stands on history entries of its own, its guards, so that Back lands on the same page.
// They are pushed once, and after that the page only travels among them. Pushing one again after each Back would not
// do: Chromium skips a page that has added an entry with no press since the last Back.

/** There are two guards, so that a quick second Back is caught while the page is still recovering from the first. */
const GUARDS = 2;
/** The name that src/platform/web/keys.rs gives to a phone's Back. */
const BACK_KEY = "BrowserBack";

let isBackCaught = false;
/** How many entries the present one is past the entry that the page was opened in. Each entry's state holds its own. */
let historyDepth = 0;
/** The depth of the last entry that is known to be there. */
let deepestEntry = 0;
/**
 * The depth that the page has asked to travel to, until it gets anywhere.
 * @type {number | null}
 */
let awaitedDepth = null;

/** @param {number} depth */
function travelTo(depth) {
  awaitedDepth = depth;
  history.go(depth - historyDepth);
}

function pushGuards() {
  while (historyDepth < GUARDS) {
    historyDepth += 1;
    history.pushState({ depth: historyDepth }, "");
  }
  deepestEntry = GUARDS;
}

/**
 * The game calls this in each frame.
 * @param {number} isCaught 1 or 0.
 */
function catchBackButton(isCaught) {
  const hasReturnedToTitle = isBackCaught && !isCaught;
  if (hasReturnedToTitle) askToKeepSaves();
  isBackCaught = isCaught !== 0;

  const wantedDepth = isBackCaught ? GUARDS : 0;
  const nearestDepth = Math.min(wantedDepth, deepestEntry);
  if (awaitedDepth !== null) return;
  if (historyDepth !== nearestDepth) {
    travelTo(nearestDepth);
  } else if (historyDepth < wantedDepth && followsPress()) {
    // Only now, because Back skips the entries that a page adds by itself.
    pushGuards();
  }
}

/** A Back can cancel the page's own travel, and no event says so. */
function forgetTravelForward() {
  if (awaitedDepth !== null && awaitedDepth > historyDepth) awaitedDepth = null;
}

/** @param {string} fragment */
function decodeFragment(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    // A stray % makes it undecodable, and the game may still find a replay in it.
    return fragment;
  }
}

/**
 * Makes the present entry the page's own, and hands its link to the game. The link leaves the address, so that
 * a reload doesn't open it again and following it again does.
 * @param {number} depth
 */
function adoptEntry(depth) {
  const fragment = location.hash.slice(1);
  historyDepth = depth;
  deepestEntry = depth;
  history.replaceState({ depth }, "", location.pathname + location.search);
  if (fragment) {
    isInUse = true;
    postNow(EventKind.LINK, decodeFragment(fragment));
  }
}

/** @param {number} depth */
function arriveAt(depth) {
  const isPlayersBack = depth < historyDepth && depth !== awaitedDepth;
  historyDepth = depth;
  deepestEntry = Math.max(deepestEntry, depth);
  if (isPlayersBack && isBackCaught) {
    const time = performance.now();
    postPlainKey(BACK_KEY, true, time);
    postPlainKey(BACK_KEY, false, time);
  }
}

function onHistoryMove() {
  if (history.state === null) {
    // A link followed in this tab has added an entry.
    adoptEntry(historyDepth + 1);
  } else {
    arriveAt(history.state.depth);
  }
  awaitedDepth = null;
  // The frame runs at once, so that the page is on its guards again before the next Back.
  runFrame();
}

/** Removes the mode from the address, so that a reload offers Continue and doesn't start a new game. */
function forgetMode() {
  const address = new URL(location.href);
  if (!address.searchParams.has("mode")) return;
  isInUse = true;
  address.searchParams.delete("mode");
  address.searchParams.delete("level");
  history.replaceState(history.state, "", address);
}

function watchHistory() {
  // A reload keeps the entry's state.
  adoptEntry(history.state?.depth ?? 0);
  addEventListener("popstate", onHistoryMove);
  // The browser may keep the page as it is and show it again, with its travel long cancelled.
  addEventListener("pagehide", () => {
    awaitedDepth = null;
  });
}
