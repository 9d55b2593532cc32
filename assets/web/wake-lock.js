// Keeps the screen from sleeping while there is something to watch. Without HTTPS a browser offers no way to.

let wantsScreenOn = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

function renewWakeLock() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = undefined;
  if (wantsScreenOn && !document.hidden) {
    // A device that is saving its battery may refuse.
    wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}

/** @param {number} isOn 1 or 0. */
function keepScreenOn(isOn) {
  wantsScreenOn = isOn === 1;
  renewWakeLock();
}

/** A hidden page loses its lock. */
function watchWakeLock() {
  document.addEventListener("visibilitychange", renewWakeLock);
}
