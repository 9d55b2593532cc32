// The canvas's size, and when frames run.

/** One long timer would miss a clock that is set, and may not count the time for which the device slept. */
const CLOCK_CHECK_MS = 1000;

/** False before the game starts, during a frame, and for good once the game has thrown. */
let canRunFrame = false;
/** The id of the animation frame that is waited for, or 0. */
let frameRequest = 0;
/** The id of the timer that watches the clock for a still screen, or 0. */
let clockWatch = 0;
/** In physical pixels. The insets are what notches and system bars cover: left, top, right, bottom. */
let canvasSize = { width: 1, height: 1, scale: 1, insets: [0, 0, 0, 0] };

function measureCanvas() {
  const scale = devicePixelRatio;
  const box = canvas.getBoundingClientRect();
  const safe = getComputedStyle(element("safe"));
  const paddings = [safe.paddingLeft, safe.paddingTop, safe.paddingRight, safe.paddingBottom];
  canvasSize = {
    width: Math.max(1, Math.round(box.width * scale)),
    height: Math.max(1, Math.round(box.height * scale)),
    scale,
    insets: paddings.map((padding) => (parseFloat(padding) || 0) * scale),
  };
}

/** @param {Span} span */
function writeCanvasSize(span) {
  writeNumbers(span, [canvasSize.width, canvasSize.height, canvasSize.scale, ...canvasSize.insets]);
}

function resizeCanvas() {
  canvas.width = canvasSize.width;
  canvas.height = canvasSize.height;
}

function onSizeChange() {
  measureCanvas();
  requestFrame();
}

/** Moving to another monitor can change the pixel ratio and nothing else. */
function watchPixelRatio() {
  onSizeChange();
  const currentRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  currentRatio.addEventListener("change", watchPixelRatio, { once: true });
}

function watchSize() {
  const observer = new ResizeObserver(onSizeChange);
  observer.observe(canvas);
  observer.observe(element("safe"));
  addEventListener("orientationchange", onSizeChange);
  watchPixelRatio();
}

function requestFrame() {
  if (frameRequest === 0) frameRequest = requestAnimationFrame(runFrame);
}

function runFrame() {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (!canRunFrame) return;
  // An event that fires inside the frame must not start another.
  canRunFrame = false;
  try {
    if (canvas.width !== canvasSize.width || canvas.height !== canvasSize.height) {
      resizeCanvas();
      wasm_exports.resize(canvas.width, canvas.height);
    }
    pollPads();
    wasm_exports.frame();
  } catch (error) {
    // A panic ends here, after the game has put its message in the console.
    showNotice(pageWords("HasStopped"));
    endSound();
    throw error;
  }
  canRunFrame = true;
  hideNotice();
}

/** Local time minus UTC, at this moment. */
function utcOffsetSeconds() {
  return new Date().getTimezoneOffset() * -60;
}

/**
 * Ends a frame. A still screen gets another when the clock leaves the given span, or the time zone's offset changes.
 * @param {number} moving 1 or 0.
 * @param {number} start In seconds since 1970.
 * @param {number} end The first second after the span.
 * @param {number} utcOffset In seconds.
 */
function pace(moving, start, end, utcOffset) {
  clearInterval(clockWatch);
  clockWatch = 0;
  if (moving) {
    requestFrame();
    return;
  }
  clockWatch = setInterval(() => {
    const date = Date.now() / 1000;
    if (date < start || date >= end || utcOffsetSeconds() !== utcOffset) requestFrame();
  }, CLOCK_CHECK_MS);
}
