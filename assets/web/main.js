// Starts the game. Of miniquad's gl.js only the WebGL bindings are used: input and frames are the page's own.

/** What src/app/platform/web/page.rs imports. */
const pageImports = {
  take,
  now_ms: () => performance.now(),
  utc_offset_seconds: () => new Date().getTimezoneOffset() * -60,
  random_bits: () => crypto.getRandomValues(new Int32Array(1))[0],
  prefers_reduced_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  language: () => offer(navigator.language),
  address: () => offer(location.origin + location.pathname),
  query: (/** @type {bigint} */ key) => offer(new URLSearchParams(location.search).get(textAt(key))),
  measure: (/** @type {number} */ address) => new Float32Array(wasm_memory.buffer, address >>> 0, 7).set(measures),
  announce: (/** @type {bigint} */ text) => (element("spoken").textContent = textAt(text)),
  set_fullscreen: setFullscreen,
  left_fullscreen: () => leftFullscreen,
  next_event: nextEvent,
  pace,
  copy_text: (/** @type {bigint} */ text) => copyText(textAt(text)),
  request_paste: requestPaste,
  request_file: requestFile,
  download: (/** @type {bigint} */ name, /** @type {bigint} */ bytes) => download(textAt(name), bytesAt(bytes)),
  play,
  storage_read: (/** @type {bigint} */ name) => withStorage((storage) => storage.getItem(storageKey(name))),
  storage_write: (/** @type {bigint} */ name, /** @type {bigint} */ text) =>
    withStorage((storage) => storage.setItem(storageKey(name), textAt(text))),
  storage_remove: (/** @type {bigint} */ name) => withStorage((storage) => storage.removeItem(storageKey(name))),
  storage_list: (/** @type {bigint} */ folder) => withStorage((storage) => listFolder(storage, storageKey(folder))),
  storage_failure: () => offer(storageFailure),
};

/** In place of gl.js's own. */
const windowImports = {
  setup_canvas_size: () => Object.assign(canvas, { width: measures[0], height: measures[1] }),
  run_animation_loop: requestFrame,
  sapp_schedule_update: requestFrame,
  sapp_set_cursor_grab: () => {},
};

/** So that a reload offers Continue, and doesn't start a new game over it. */
function forgetMode() {
  const address = new URL(location.href);
  if (!address.searchParams.has("mode")) return;
  address.searchParams.delete("mode");
  address.searchParams.delete("level");
  history.replaceState(null, "", address);
}

function workOffline() {
  // Absent without HTTPS, and it throws where storage is blocked.
  try {
    const workers = navigator.serviceWorker;
    const isUpdate = workers.controller !== null;
    workers.register("worker.js").then((registration) => (isUpdate ? registration.update() : registration)).catch(() => {});
    // A new release takes over at once if that interrupts nothing, and otherwise at the next visit.
    workers.addEventListener("controllerchange", () => isUpdate && !hasPlayed && location.reload());
  } catch {
    // The game still runs online.
  }
}

async function start() {
  document.documentElement.lang = localised("en", "es");
  showNotice(localised("Loading…", "Cargando…"));
  // gl.js asks for the same context later, and gets this one.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false })) {
    return showNotice(
      localised(
        "Stackwell needs WebGL, which this browser lacks or has turned off.",
        "Stackwell necesita WebGL, y este navegador no lo tiene o lo ha desactivado.",
      ),
    );
  }
  // A phone may take the context away in the background. The game is saved, and its textures come back by reloading.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    setFocus(false);
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());

  const code = await (await fetch("game.wasm?RELEASE_ID")).arrayBuffer();
  const env = { ...importObject.env, ...windowImports };
  const { instance } = await WebAssembly.instantiate(code, { env, page: pageImports });
  wasm_exports = /** @type {GameExports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
  watchSize();
  listenForInput();
  listenForData();
  wasm_exports.main();
  running = true;
  forgetMode();
  workOffline();
}

start().catch((error) => {
  console.error(error);
  showNotice(`${localised("Stackwell could not start", "Stackwell no ha podido iniciarse")}: ${error.message}`);
});
