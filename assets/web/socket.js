// The WebSocket to a room's relay, and the frames that a room needs even in a hidden tab.

const SEAT_KEY = "stackwell seat";
const ROOM_TICK_MS = 1000;
/** A hidden tab gets a frame for a message only if it has had none for this long. */
const SHORTEST_HIDDEN_FRAME_MS = 100;

/** @type {WebSocket | null} */
let relaySocket = null;
/** The id of the timer that gives a room its frames, or 0. */
let roomTicker = 0;
let hiddenFrameTime = 0;

/** A hidden tab gets no animation frames, but its well must play on, and so must any bots that it runs. */
function wakeRoom() {
  if (!document.hidden) {
    requestFrame();
  } else if (performance.now() - hiddenFrameTime >= SHORTEST_HIDDEN_FRAME_MS) {
    hiddenFrameTime = performance.now();
    runFrame();
  }
}

/**
 * @param {number} id
 * @param {Span} url
 * @param {Span} greeting
 */
function openSocket(id, url, greeting) {
  closeSocket();
  const firstLine = textAt(greeting);
  const postClosed = () => post(EventKind.SOCKET_CLOSED, performance.now(), [id]);
  try {
    const socket = new WebSocket(textAt(url));
    socket.addEventListener("open", () => socket.send(firstLine));
    socket.addEventListener("close", postClosed);
    socket.addEventListener("message", (event) => {
      post(EventKind.SOCKET_TEXT, event.timeStamp, [id], String(event.data));
      wakeRoom();
    });
    relaySocket = socket;
  } catch {
    // The browser refuses some addresses outright, such as ws:// from an HTTPS page.
    postClosed();
  }
}

/** @param {Span} line */
function sendOnSocket(line) {
  if (relaySocket?.readyState === WebSocket.OPEN) relaySocket.send(textAt(line));
}

function closeSocket() {
  relaySocket?.close();
  relaySocket = null;
}

/** @param {Span} span */
function keepSeat(span) {
  const seat = textAt(span);
  clearInterval(roomTicker);
  roomTicker = seat ? setInterval(wakeRoom, ROOM_TICK_MS) : 0;
  isInUse = true;
  try {
    sessionStorage.setItem(SEAT_KEY, seat);
  } catch {
    // Where storage is blocked, a reload loses the seat and nothing else.
  }
}

function offerKeptSeat() {
  try {
    return offer(sessionStorage.getItem(SEAT_KEY));
  } catch {
    return offer(null);
  }
}
