// The page's writes into the game's memory, with a plain buffer in place of the game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createContext, runInContext } from "node:vm";

const MEMORY_BYTES = 128;
const UNTOUCHED = 0xee;
const ADDRESS = 16;

/** Runs the scripts that write to memory. Their functions become members of `page`. */
function loadPage() {
  const memory = new Uint8Array(MEMORY_BYTES).fill(UNTOUCHED);
  const page = createContext({ wasm_memory: memory, TextEncoder, requestAnimationFrame: () => 1 });
  for (const name of ["bridge", "screen", "events"]) {
    runInContext(readFileSync(new URL(`../../assets/web/${name}.js`, import.meta.url), "utf8"), page);
  }
  return { page, memory };
}

/** @param {number} length */
function spanOf(length) {
  return (BigInt(length) << 32n) | BigInt(ADDRESS);
}

/**
 * @param {Uint8Array} memory
 * @param {Iterable<number>} bytes What should be at `ADDRESS`.
 */
function assertHoldsOnly(memory, bytes) {
  const expected = new Uint8Array(MEMORY_BYTES).fill(UNTOUCHED);
  expected.set([...bytes], ADDRESS);
  assert.deepEqual(memory, expected);
}

/** @param {number[]} numbers */
function bytesOf(numbers) {
  return new Uint8Array(Float64Array.from(numbers).buffer);
}

test("an offer longer than the game's buffer stops at its end", () => {
  const { page, memory } = loadPage();
  page.offer("abcdefgh");
  page.takeOffer(spanOf(3));
  assertHoldsOnly(memory, Buffer.from("abc"));
});

test("an offer's length counts bytes, and all of them arrive", () => {
  const { page, memory } = loadPage();
  page.takeOffer(spanOf(page.offer("año")));
  assertHoldsOnly(memory, Buffer.from("año"));
});

test("an offer of nothing withdraws the one before it", () => {
  const { page, memory } = loadPage();
  page.offer("stale");
  assert.equal(page.offer(null), -1);
  page.takeOffer(spanOf(5));
  assertHoldsOnly(memory, []);
});

test("an event's numbers stop at the end of the game's buffer", () => {
  const { page, memory } = loadPage();
  page.post(3, 250, [1, 2, 3, 4]);
  page.nextEvent(spanOf(16));
  assertHoldsOnly(memory, bytesOf([3, 250]));
});

test("the canvas's size stops at the end of the game's buffer", () => {
  const { page, memory } = loadPage();
  page.writeCanvasSize(spanOf(16));
  assertHoldsOnly(memory, bytesOf([1, 1]));
});
