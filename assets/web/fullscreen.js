// Full screen. A browser grants it only at a press, so after a reload it is owed until the first one.

let wantsFullscreen = false;
/** Whether the player has left it by the browser's own means, or the browser has refused it at a press. */
let leftFullscreen = false;
let isFullscreenOwed = false;

/** @param {number} on 1 or 0. */
function setFullscreen(on) {
  wantsFullscreen = on !== 0;
  isFullscreenOwed = wantsFullscreen;
  leftFullscreen = false;
  if (!wantsFullscreen && document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

async function enterOwedFullscreen() {
  if (!isFullscreenOwed || !followsPress()) return;
  isFullscreenOwed = false;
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
    // Going to another tab or app is no choice against full screen.
    isFullscreenOwed = true;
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
