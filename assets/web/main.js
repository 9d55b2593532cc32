// Starts the game. Of miniquad's gl.js only the WebGL bindings are used: input and frames are the page's own.

/**
 * Kept for the audio thread, which makes an instance of its own.
 * @type {WebAssembly.Module | undefined}
 */
let gameModule;

/** Once the game is ready, it waits this much longer for the visitor's language, and then starts in English. */
const LONGEST_LANGUAGE_WAIT_MS = 5000;

/** The functions that src/platform/web/page.rs imports. */
const pageImports = {
  take_offer: takeOffer,
  now_ms: () => performance.now(),
  utc_offset_seconds: utcOffsetSeconds,
  random_bits: () => crypto.getRandomValues(new Int32Array(1))[0],
  prefers_reduced_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  is_touch_first: () => matchMedia("(pointer: coarse)").matches,
  language: () => offer(navigator.language),
  downloaded_file: offerDownload,
  address: () => offer(location.origin + location.pathname),
  query: offerQueryValue,
  measure: writeCanvasSize,
  announce,
  log_error: (/** @type {Span} */ text) => console.error(textAt(text)),
  set_fullscreen: setFullscreen,
  left_fullscreen: () => leftFullscreen,
  catch_back_button: catchBackButton,
  keep_screen_on: keepScreenOn,
  next_event: nextEvent,
  pace,
  copy_text: (/** @type {Span} */ text) => copyText(textAt(text)),
  can_share: () => "share" in navigator,
  share_text: (/** @type {Span} */ text) => shareLink(textAt(text)),
  request_paste: requestPaste,
  request_file: requestFile,
  save_file: saveFile,
  play_effect: playEffect,
  set_mix: setMix,
  open_socket: openSocket,
  send_on_socket: sendOnSocket,
  close_socket: closeSocket,
  keep_seat: keepSeat,
  kept_seat: offerKeptSeat,
  storage_read: readStored,
  storage_write: writeStored,
  storage_remove: removeStored,
  storage_list: listStored,
  storage_outcome: () => storageOutcome,
  storage_news: takeStorageNews,
  warn_before_leaving: warnBeforeLeaving,
};

/** These replace the functions of the same names in gl.js. */
const windowImports = {
  setup_canvas_size: resizeCanvas,
  run_animation_loop: requestFrame,
  sapp_schedule_update: requestFrame,
  sapp_set_cursor_grab: () => {},
};

/** @param {Span} key */
function offerQueryValue(key) {
  return offer(new URLSearchParams(location.search).get(textAt(key)));
}

/**
 * Tells screen readers what is now on screen.
 * @param {Span} text
 */
function announce(text) {
  element("spoken").textContent = textAt(text);
}

async function workOffline() {
  try {
    const workers = navigator.serviceWorker;
    const hasOlderRelease = workers.controller !== null;
    // A new release takes over at once if that interrupts nothing, and otherwise at the next visit.
    workers.addEventListener("controllerchange", () => {
      if (hasOlderRelease && !isInUse) location.reload();
    });
    const registration = await workers.register("worker.js");
    if (hasOlderRelease) await registration.update();
  } catch {
    // Service workers are absent without HTTPS, and throw where storage is blocked. The game still runs online.
  }
}

/** A phone may take the context away in the background. The game is saved, and its textures come back by reloading. */
function watchContext() {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    loseFocus();
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

/** Safari before 16 doesn't know the page's `wasm-unsafe-eval` policy, and so refuses even an empty module. */
function canRunWebAssembly() {
  const emptyModule = new TextEncoder().encode("\0asm\x01\0\0\0");
  try {
    return new WebAssembly.Module(emptyModule) instanceof WebAssembly.Module;
  } catch {
    return false;
  }
}

async function loadGame() {
  const env = { ...importObject.env, ...windowImports, ...pageImports };
  const { module, instance } = await WebAssembly.instantiate(await downloadGame(), { env });
  gameModule = module;
  wasm_exports = /** @type {GameExports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
}

async function start() {
  document.documentElement.lang = findPageLanguage();
  showNotice(pageWords("Loading"));
  // gl.js opens an alert for each extension that is missing. WebKit lacks one that the game never uses.
  window.alert = console.warn;
  if (!canRunWebAssembly()) {
    showNotice(pageWords("NeedsNewerBrowser"));
    return;
  }
  // gl.js asks for the same context later, and gets this one.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false })) {
    showNotice(pageWords("NeedsWebGl"));
    return;
  }
  showProgress(0);
  watchContext();
  const language = downloadLanguage(findPageLanguage());
  await Promise.all([loadGame(), openStorage()]);
  await Promise.race([language, new Promise((resolve) => setTimeout(resolve, LONGEST_LANGUAGE_WAIT_MS))]);
  watchSize();
  watchFullscreen();
  watchHistory();
  watchWakeLock();
  listenForKeys();
  listenForInput();
  listenForPads();
  listenForData();
  wasm_exports.main();
  canRunFrame = true;
  forgetMode();
  downloadFile("puzzles.jsonl");
  await workOffline();
}

start().catch((error) => {
  console.error(error);
  showNotice(pageWords("CouldNotStart").replace("{cause}", () => error.message));
});
