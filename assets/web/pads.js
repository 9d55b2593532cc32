// Gamepads. They send no events for their buttons, so they are polled while one is connected.

const PAD_POLL_MS = 8;
const PAD_DEAD_ZONE = 0.2;
/** The steps from rest to the end of a stick's or a trigger's travel. */
const PAD_STEPS = 20;

/** @typedef {{ x: number, y: number, buttons: number[] }} PadState */

/** @type {PadState} */
const PAD_AT_REST = { x: 0, y: 0, buttons: [] };
/**
 * What was last posted for each pad, by its index.
 * @type {Map<number, PadState>}
 */
const padStates = new Map();
/** The id of the timer that polls, or 0 with no pad. */
let padTimer = 0;

/**
 * Rounded, so that a resting stick's noise doesn't cause frames.
 * @param {number} value
 */
function withoutJitter(value) {
  if (Math.abs(value) < PAD_DEAD_ZONE || !hasFocus) return 0;
  return Math.round(value * PAD_STEPS) / PAD_STEPS;
}

/**
 * @param {Gamepad} pad
 * @returns {PadState}
 */
function readPad(pad) {
  return {
    x: withoutJitter(pad.axes[0] ?? 0),
    y: withoutJitter(pad.axes[1] ?? 0),
    buttons: pad.buttons.map((button) => withoutJitter(button.value || Number(button.pressed))),
  };
}

/** @param {Gamepad} pad */
function postPadChanges(pad) {
  const time = performance.now();
  const before = padStates.get(pad.index) ?? PAD_AT_REST;
  const state = readPad(pad);
  padStates.set(pad.index, state);
  if (state.x !== before.x || state.y !== before.y) {
    post(EventKind.PAD_STICK, time, [pad.index, state.x, state.y]);
    isInUse = true;
  }
  for (const [button, value] of state.buttons.entries()) {
    if (value !== (before.buttons[button] ?? 0)) {
      post(EventKind.PAD_BUTTON, time, [pad.index, button, value]);
      isInUse = true;
      enterPendingFullscreen();
    }
  }
}

function connectedPads() {
  return [...navigator.getGamepads()].filter((pad) => pad !== null);
}

function pollPads() {
  if (padTimer === 0) return;
  for (const pad of connectedPads()) {
    postPadChanges(pad);
  }
}

function updatePadTimer() {
  clearInterval(padTimer);
  padTimer = connectedPads().length > 0 ? setInterval(pollPads, PAD_POLL_MS) : 0;
}

/** @param {GamepadEvent} event */
function onPadLost(event) {
  padStates.delete(event.gamepad.index);
  post(EventKind.PAD_LOST, performance.now(), [event.gamepad.index]);
  updatePadTimer();
}

function listenForPads() {
  addEventListener("gamepadconnected", updatePadTimer);
  addEventListener("gamepaddisconnected", onPadLost);
}
