// Text and bytes between the page and the game's memory. The build joins miniquad's gl.js and the scripts of this
// folder into one, so they share a scope. src/app/platform/web/page.rs is the other side.

/** @type {Uint8Array} */
let offered = new Uint8Array();

/**
 * A slice of the game's memory, valid until the call returns.
 * @param {bigint} span The length in the high half, the address in the low.
 */
function bytesAt(span) {
  return new Uint8Array(wasm_memory.buffer, Number(span & 0xffffffffn), Number(span >> 32n));
}

/** @param {bigint} span */
function textAt(span) {
  return new TextDecoder().decode(bytesAt(span));
}

/**
 * Holds `data` for the game to take, and returns its length, or -1 for none.
 * @param {string | Uint8Array | null | undefined} data
 */
function offer(data) {
  if (data === null || data === undefined) return -1;
  offered = typeof data === "string" ? new TextEncoder().encode(data) : data;
  return offered.length;
}

/** @param {number} address */
function take(address) {
  new Uint8Array(wasm_memory.buffer).set(offered, address >>> 0);
  offered = new Uint8Array();
}
