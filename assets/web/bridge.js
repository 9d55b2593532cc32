// Text, bytes and numbers between the page and the game's memory. The build joins miniquad's gl.js and the scripts
// of this folder into one, so they share a scope. src/platform/web/page.rs is the other side.

/**
 * A slice of the game's memory: its length in bytes in the high half, and its address in the low.
 * @typedef {bigint} Span
 */

const NO_OFFER = -1;

/** @type {Uint8Array} */
let offered = new Uint8Array();

/**
 * The view is valid until the call from the game returns, and nothing outside the span can be reached through it.
 * @param {Span} span
 */
function bytesAt(span) {
  const address = Number(BigInt.asUintN(32, span));
  const length = Number(BigInt.asUintN(32, span >> 32n));
  return new Uint8Array(wasm_memory.buffer, address, length);
}

/** @param {Span} span */
function textAt(span) {
  return new TextDecoder().decode(bytesAt(span));
}

/**
 * The page's only way to write to the game's memory. What doesn't fit is left out.
 * @param {Span} span
 * @param {Uint8Array} bytes
 */
function writeBytes(span, bytes) {
  const room = bytesAt(span);
  room.set(bytes.subarray(0, room.length));
}

/**
 * @param {Span} span
 * @param {number[]} numbers
 */
function writeNumbers(span, numbers) {
  writeBytes(span, new Uint8Array(Float64Array.from(numbers).buffer));
}

/**
 * Holds `data` for the game to take, and returns its length.
 * @param {string | Uint8Array | null | undefined} data
 */
function offer(data) {
  if (data === null || data === undefined) {
    offered = new Uint8Array();
    return NO_OFFER;
  }
  offered = typeof data === "string" ? new TextEncoder().encode(data) : data;
  return offered.length;
}

/** @param {Span} span */
function takeOffer(span) {
  writeBytes(span, offered);
  offered = new Uint8Array();
}
