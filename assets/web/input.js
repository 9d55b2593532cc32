// Queues keys, pointers, pads and focus changes for the game, each with the time at which it happened.

// The kinds of event, as numbered in src/app/platform/web/input.rs.
const [KEY, MOUSE, TOUCH, WHEEL, PAD_BUTTON, PAD_STICK, PAD_LOST, FOCUS, TEXT, FILE, TROUBLE] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const POINTER_PHASES = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);

/** @type {{ fields: number[], data?: string | Uint8Array }[]} */
const queue = [];
/** Each key that is down, with the name that its press was posted under. @type {Map<string, string>} */
const heldKeys = new Map();
/** The stick's two axes and then the buttons, as last reported for each pad. @type {Map<number, number[]>} */
const padStates = new Map();
let padTimer = 0;
let focused = true;
let hasPlayed = false;

/**
 * @param {number} kind
 * @param {number} time
 * @param {number[]} numbers
 * @param {string | Uint8Array} [data]
 */
function post(kind, time, numbers, data) {
  queue.push({ fields: [kind, time, ...numbers], data });
  requestFrame();
}

/**
 * @param {number} kind
 * @param {string | Uint8Array} data
 */
function postData(kind, data) {
  post(kind, performance.now(), [], data);
}

/** @param {number} address */
function nextEvent(address) {
  const event = queue.shift();
  new Float64Array(wasm_memory.buffer, address >>> 0, 5).fill(0).set(event?.fields ?? []);
  return offer(event?.data);
}

/** Some browsers allow sound, the clipboard, file pickers and full screen only while a press is being handled. */
function afterPress() {
  hasPlayed = true;
  unlockSound();
  if (!moving) runFrame();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { code, timeStamp } = event;
  if (["F5", "F11", "F12"].includes(code)) return;
  const down = event.type === "keydown";
  const ctrl = event.ctrlKey || event.metaKey;
  // Shortcuts are the browser's, but Ctrl or Alt may be a game key, held while the piece moves.
  if (!(ctrl || event.altKey) || /^(Arrow|Space|Alt)/.test(code)) event.preventDefault();
  // Undo, redo and copy go by the letter on the key, wherever the layout puts it.
  const name = heldKeys.get(code) ?? (ctrl && /^[zyc]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : code);
  post(KEY, timeStamp, [+down, +ctrl, +event.shiftKey], name);
  if (down) heldKeys.set(code, name);
  else heldKeys.delete(code);
  // macOS sends no key-up for keys released under Cmd.
  if (!down && code.startsWith("Meta")) {
    heldKeys.forEach((held) => post(KEY, timeStamp, [], held));
    heldKeys.clear();
  }
  if (down && !event.repeat && !ctrl) afterPress();
}

/**
 * @param {PointerEvent} event
 * @param {number} phase
 */
function onPointer(event, phase) {
  const isMouse = event.pointerType === "mouse";
  const [isDown, isMove, isUp] = [phase === 0, phase === 1, phase === 2];
  if (isMouse && (isDown || isUp) && event.button !== 0) return;
  if (!isMouse && isMove && !event.buttons) return; // a hovering pen
  if (isDown) canvas.setPointerCapture(event.pointerId);
  const steps = isMove && !isMouse ? event.getCoalescedEvents?.() : [];
  // Pointer ids can be large or negative.
  const tag = (event.pointerId & 0xffffff) * 4 + phase;
  for (const step of steps?.length ? steps : [event]) {
    post(isMouse ? MOUSE : TOUCH, step.timeStamp, [tag, step.clientX * measures[2], step.clientY * measures[2]]);
  }
  if (isUp) afterPress();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  const notch = [100, 3, 0.2][event.deltaMode];
  post(WHEEL, event.timeStamp, [0, 0, event.deltaY / notch]);
}

/** @param {boolean} hasFocus */
function setFocus(hasFocus) {
  if (hasFocus) requestFrame();
  if (hasFocus && focused) return;
  focused = hasFocus;
  heldKeys.clear();
  post(FOCUS, performance.now(), [+hasFocus]);
  // A hidden tab gets no more animation frames, and the game has yet to pause and save.
  if (!hasFocus) runFrame();
}

/** Pads send no events for their buttons, so they are polled while one is connected. */
function pollPads() {
  if (!padTimer) return;
  const now = performance.now();
  for (const pad of navigator.getGamepads()) {
    if (!pad) continue;
    // Rounded, so that a resting stick's noise doesn't cause frames.
    const values = [pad.axes[0] ?? 0, pad.axes[1] ?? 0, ...pad.buttons.map((button) => button.value || +button.pressed)];
    const state = values.map((value) => (Math.abs(value) < 0.2 || !focused ? 0 : Math.round(value * 20) / 20));
    const before = padStates.get(pad.index) ?? [];
    const changed = state.map((value, at) => value !== (before[at] ?? 0));
    if (changed[0] || changed[1]) post(PAD_STICK, now, [pad.index, state[0], state[1]]);
    state.forEach((value, at) => at > 1 && changed[at] && post(PAD_BUTTON, now, [pad.index, at - 2, value]));
    hasPlayed ||= changed.includes(true);
    padStates.set(pad.index, state);
  }
}

/** @param {GamepadEvent} event */
function onPadPlug(event) {
  if (event.type === "gamepaddisconnected") {
    padStates.delete(event.gamepad.index);
    post(PAD_LOST, performance.now(), [event.gamepad.index]);
  }
  clearInterval(padTimer);
  padTimer = [...navigator.getGamepads()].some(Boolean) ? setInterval(pollPads, 8) : 0;
}

function listenForInput() {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  POINTER_PHASES.forEach((name, phase) => canvas.addEventListener(name, (event) => onPointer(event, phase)));
  canvas.addEventListener("wheel", onWheel, { passive: false });
  // Safari ignores the style rules against zooming and the magnifier.
  for (const name of ["touchstart", "gesturestart", "contextmenu"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("gamepadconnected", onPadPlug);
  addEventListener("gamepaddisconnected", onPadPlug);
  addEventListener("focus", () => setFocus(true));
  canvas.addEventListener("pointerdown", () => setFocus(true), { capture: true });
  addEventListener("blur", () => setFocus(false));
  addEventListener("pagehide", () => setFocus(false));
  document.addEventListener("visibilitychange", () => setFocus(!document.hidden));
}
