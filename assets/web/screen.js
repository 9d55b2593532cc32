// The canvas's size, the notice over it, and when frames run.

const SPANISH = (new URLSearchParams(location.search).get("lang") ?? navigator.language).startsWith("es");

let running = false;
let moving = false;
let leftFullscreen = false;
let frameRequest = 0;
/** Width, height, pixel ratio, and the safe area's four insets. @type {number[]} */
let measures = [];

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} english
 * @param {string} spanish
 */
function localised(english, spanish) {
  return SPANISH ? spanish : english;
}

/** @param {string} words */
function showNotice(words) {
  element("words").textContent = words;
  element("notice").hidden = false;
}

function measureCanvas() {
  const scale = devicePixelRatio;
  const box = canvas.getBoundingClientRect();
  const safe = getComputedStyle(element("safe"));
  const insets = [safe.paddingLeft, safe.paddingTop, safe.paddingRight, safe.paddingBottom];
  const [width, height] = [box.width, box.height].map((length) => Math.max(1, Math.round(length * scale)));
  measures = [width, height, scale, ...insets.map((inset) => (parseFloat(inset) || 0) * scale)];
}

function watchSize() {
  const changed = () => {
    measureCanvas();
    requestFrame();
  };
  // Moving to another monitor can change the pixel ratio and nothing else.
  const watchRatio = () => {
    changed();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
  };
  new ResizeObserver(changed).observe(canvas);
  new ResizeObserver(changed).observe(element("safe"));
  addEventListener("orientationchange", changed);
  addEventListener("fullscreenchange", onFullscreenChange);
  watchRatio();
}

function requestFrame() {
  frameRequest ||= requestAnimationFrame(runFrame);
}

function runFrame() {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (!running) return;
  // Stays false if the game throws, and keeps an event that fires inside the frame from starting another.
  running = false;
  try {
    const [width, height] = measures;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      wasm_exports.resize(width, height);
    }
    pollPads();
    wasm_exports.frame();
    running = true;
    element("notice").hidden ||= true;
  } finally {
    if (!running) showNotice(localised("Stackwell has stopped. Reload the page.", "Stackwell se ha detenido. Recarga la página."));
  }
}

/** @param {number} isMoving */
function pace(isMoving) {
  moving = isMoving !== 0;
  if (moving) requestFrame();
}

function onFullscreenChange() {
  leftFullscreen = !document.fullscreenElement;
  requestFrame();
}

/** @param {number} on */
async function setFullscreen(on) {
  leftFullscreen = false;
  try {
    if (on) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    // Browsers refuse unless the player has just pressed something, and iPhones have no such call.
    onFullscreenChange();
  }
}
