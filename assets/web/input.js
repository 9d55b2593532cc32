// The mouse, touch, the focus, and the work that follows every press.

/** Numbered as in src/platform/web/input.rs. */
const PointerPhase = { DOWN: 0, MOVE: 1, UP: 2, CANCEL: 3 };
const LEFT_BUTTON = 0;

let hasFocus = true;
/** Whether a reload would interrupt anything: there has been a press, or the address has opened a game. */
let isInUse = false;

/** Whether there has just been a press, by the browser's own count. That leaves out some keys, such as Escape. */
function followsPress() {
  return navigator.userActivation?.isActive ?? true;
}

/**
 * Safari allows sound, the clipboard, downloads, file pickers and full screen only while a press is being handled.
 * So the game acts on it now, and not in the next animation frame.
 */
function afterPress() {
  isInUse = true;
  unlockSound();
  forgetTravelForward();
  runFrame();
  enterPendingFullscreen();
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
