// The queue of events for the game, each with the time at which it happened.

/** What each kind carries. src/platform/web/input.rs numbers them the same. */
const EventKind = {
  NONE: 0,
  KEY: 1, // down, ctrl, shift; and the key's name
  MOUSE: 2, // phase, x, y
  TOUCH: 3, // phase, x, y, the finger's id
  WHEEL: 4, // notches
  PAD_BUTTON: 5, // pad, button, value
  PAD_STICK: 6, // pad, x, y
  PAD_LOST: 7, // pad
  FOCUS_LOST: 8,
  FOCUS_GAINED: 9,
  TEXT: 10, // the text
  FILE: 11, // the file's bytes
  EMPTY_CLIPBOARD: 12,
  UNREADABLE_FILE: 13, // the file's name
  KEY_SYMBOL: 14, // the character's number; and the key's name
  COPIED: 15,
  COPY_REFUSED: 16,
  SAVES_AT_RISK: 17,
  LINK: 18, // the address's fragment
  SOCKET_TEXT: 19, // the socket's id; and the text
  SOCKET_CLOSED: 20, // the socket's id
};

/** @type {{ kind: number, time: number, numbers: number[], data?: string | Uint8Array }[]} */
const eventQueue = [];

/**
 * @param {number} kind
 * @param {number} time
 * @param {number[]} numbers
 * @param {string | Uint8Array} [data]
 */
function post(kind, time, numbers, data) {
  eventQueue.push({ kind, time, numbers, data });
  requestFrame();
}

/**
 * For an event with no numbers and no timestamp of its own.
 * @param {number} kind
 * @param {string | Uint8Array} [data]
 */
function postNow(kind, data) {
  post(kind, performance.now(), [], data);
}

/** @param {Span} span */
function nextEvent(span) {
  const event = eventQueue.shift() ?? { kind: EventKind.NONE, time: 0, numbers: [] };
  writeNumbers(span, [event.kind, event.time, ...event.numbers]);
  return offer(event.data);
}
