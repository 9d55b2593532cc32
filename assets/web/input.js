// Keys, pointers and focus.

/** Numbered as in src/app/platform/web/input.rs. */
const PointerPhase = { DOWN: 0, MOVE: 1, UP: 2, CANCEL: 3 };
const BROWSER_KEYS = ["F5", "F11", "F12"];
const LEFT_BUTTON = 0;

/**
 * Each key that is down, with the name that its press was posted under.
 * @type {Map<string, string>}
 */
const heldKeys = new Map();
let hasFocus = true;
let hasPlayed = false;

/** Some browsers allow sound, the clipboard, file pickers and full screen only while a press is being handled. */
function afterPress() {
  hasPlayed = true;
  unlockSound();
  if (!isMoving) runFrame();
}

/**
 * A key goes by its place. Undo, redo and copy go by the letter on the key, wherever the layout puts it.
 * @param {KeyboardEvent} event
 * @param {boolean} ctrl
 */
function keyName(event, ctrl) {
  const heldAs = heldKeys.get(event.code);
  if (heldAs !== undefined) return heldAs;
  if (ctrl && /^[zyc]$/i.test(event.key)) return `Key${event.key.toUpperCase()}`;
  return event.code;
}

/** @param {number} time */
function releaseHeldKeys(time) {
  for (const name of heldKeys.values()) {
    // Not down, and with neither Ctrl nor Shift.
        post(EventKind.KEY, time, [0, 0, 0], name);
  }
  heldKeys.clear();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (BROWSER_KEYS.includes(event.code)) return;
  const down = event.type === "keydown";
  const ctrl = event.ctrlKey || event.metaKey;
  // Shortcuts are the browser's, but Ctrl or Alt may be a game key, held while the piece moves.
  const isShortcut = (ctrl || event.altKey) && !/^(Arrow|Space|Alt)/.test(event.code);
  if (!isShortcut) event.preventDefault();

  const name = keyName(event, ctrl);
  post(EventKind.KEY, event.timeStamp, [Number(down), Number(ctrl), Number(event.shiftKey)], name);
  if (down) {
    heldKeys.set(event.code, name);
    if (!event.repeat && !ctrl) afterPress();
  } else {
    heldKeys.delete(event.code);
    // macOS sends no key-up for keys released under Cmd.
    if (event.code.startsWith("Meta")) releaseHeldKeys(event.timeStamp);
  }
}

/**
 * The browser joins a finger's moves into one event a frame, and a gesture's speed needs them all.
 * @param {PointerEvent} event
 */
function movesIn(event) {
  const moves = event.getCoalescedEvents?.() ?? [];
  return moves.length > 0 ? moves : [event];
}

/**
 * @param {PointerEvent} event
 * @param {number} phase
 */
function onPointer(event, phase) {
  const isMouse = event.pointerType === "mouse";
  const isClick = isMouse && (phase === PointerPhase.DOWN || phase === PointerPhase.UP);
  if (isClick && event.button !== LEFT_BUTTON) return;
  const isTouchMove = !isMouse && phase === PointerPhase.MOVE;
  const isHoveringPen = isTouchMove && event.buttons === 0;
  if (isHoveringPen) return;

  if (phase === PointerPhase.DOWN) canvas.setPointerCapture(event.pointerId);
  const kind = isMouse ? EventKind.MOUSE : EventKind.TOUCH;
  const steps = isTouchMove ? movesIn(event) : [event];
  for (const step of steps) {
    const x = step.clientX * canvasSize.scale;
    const y = step.clientY * canvasSize.scale;
    post(kind, step.timeStamp, [phase, x, y, event.pointerId]);
  }
  if (phase === PointerPhase.UP) afterPress();
}

/**
 * How far one notch of a wheel scrolls, in the event's unit.
 * @param {WheelEvent} event
 */
function notchSize(event) {
  if (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL) return 100;
  if (event.deltaMode === WheelEvent.DOM_DELTA_LINE) return 3;
  return 0.2; // of a page
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  const notch = notchSize(event);
  post(EventKind.WHEEL, event.timeStamp, [event.deltaY / notch]);
}

function gainFocus() {
  requestFrame();
  if (hasFocus) return;
  hasFocus = true;
  heldKeys.clear();
  postNow(EventKind.FOCUS_GAINED);
}

function loseFocus() {
  hasFocus = false;
  heldKeys.clear();
  postNow(EventKind.FOCUS_LOST);
  // A hidden tab gets no more animation frames, and the game has yet to pause and save.
  runFrame();
}

function onVisibilityChange() {
  if (document.hidden) {
    loseFocus();
  } else {
    gainFocus();
  }
}

function listenForInput() {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  canvas.addEventListener("pointerdown", (event) => onPointer(event, PointerPhase.DOWN));
  canvas.addEventListener("pointermove", (event) => onPointer(event, PointerPhase.MOVE));
  canvas.addEventListener("pointerup", (event) => onPointer(event, PointerPhase.UP));
  canvas.addEventListener("pointercancel", (event) => onPointer(event, PointerPhase.CANCEL));
  canvas.addEventListener("wheel", onWheel, { passive: false });
  // Safari ignores the style rules against zooming and the magnifier.
  for (const name of ["touchstart", "gesturestart", "contextmenu"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("focus", gainFocus);
  canvas.addEventListener("pointerdown", gainFocus, { capture: true });
  addEventListener("blur", loseFocus);
  addEventListener("pagehide", loseFocus);
  document.addEventListener("visibilitychange", onVisibilityChange);
}
