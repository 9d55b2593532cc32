// Full screen. A browser grants it only at a press, so after a reload the request waits for the first one.

let wantsFullscreen = false;
/** Whether the player has left it by the browser's own means, or the browser has refused it at a press. */
let leftFullscreen = false;
let isFullscreenPending = false;

/** @param {number} on 1 or 0. */
function setFullscreen(on) {
  wantsFullscreen = on !== 0;
  isFullscreenPending = wantsFullscreen;
  leftFullscreen = false;
  if (!wantsFullscreen && document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

async function enterPendingFullscreen() {
  if (!isFullscreenPending || !followsPress()) return;
  isFullscreenPending = false;
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    // iPhones have no such call, and a page inside another may be refused.
    leftFullscreen = true;
    requestFrame();
  }
}

function onFullscreenChange() {
  if (document.fullscreenElement || !wantsFullscreen) return;
  if (document.hidden) {
    // The player has only gone to another tab or app, and still wants full screen.
    isFullscreenPending = true;
    return;
  }
  leftFullscreen = true;
  // The browser keeps that Escape or Back for itself, and the player meant it to pause too.
  loseFocus();
  gainFocus();
}

function watchFullscreen() {
  addEventListener("fullscreenchange", onFullscreenChange);
}
