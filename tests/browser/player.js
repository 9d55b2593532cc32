// What a player does in more than one test.

import { setTimeout as sleep } from "node:timers/promises";
import { until, verify } from "./site.js";

/** @typedef {import("./harness.js").Tab} Tab */
/** @typedef {[number, number]} Point In CSS pixels. */

export const REPLAY = '{"mode": "sprint", "inputs": [[100, "+hard_drop"], [150, "-hard_drop"]], "end_ms": 60000}';

/**
 * Drops pieces until the game ends, and returns the desktop binary's summary of the replay that it saved.
 * @param {Tab} tab
 * @param {() => Promise<unknown>} drop
 */
export async function playOut(tab, drop) {
  const earlier = await tab.saved("replays/");
  const newReplay = async () => {
    const replays = await tab.saved("replays/");
    return replays.find((text) => !earlier.includes(text));
  };
  await dropUntil(tab, drop, newReplay);
  await tab.shows("Results");
  return verify((await newReplay()) ?? "");
}

/**
 * @param {Tab} tab
 * @param {() => Promise<unknown>} drop
 * @param {() => Promise<unknown>} ended
 */
export async function dropUntil(tab, drop, ended) {
  const step = async () => {
    await drop();
    await tab.wait(100);
    return ended();
  };
  await until("the game to end", step, 120);
}

/**
 * The summary of the one unfinished game.
 * @param {Tab} tab
 */
export async function savedGame(tab) {
  const current = await tab.savedJson("current-");
  return verify(JSON.stringify(current.game));
}

/**
 * Runs in the page.
 * @param {string} text
 */
export function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}

/**
 * Runs in the page.
 * @param {number[]} bytes
 */
export function dropFile(bytes) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.json"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

/** Runs in the page. Leaves `localStorage` no room at all. */
export function fillLocalStorage() {
  for (let size = 1 << 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`${size}`, "x".repeat(size));
    } catch {
      // Try a smaller piece.
    }
  }
}

/** Touches with set timestamps, so that a gesture's speed doesn't depend on the machine's. */
export class Fingers {
  /** @param {import("playwright-core").CDPSession} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {Tab} tab */
  static async on(tab) {
    return new Fingers(await tab.page.context().newCDPSession(tab.page));
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Point[]} points Every finger that is down afterwards.
   */
  send(type, points, ms = Date.now()) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: ms / 1000 });
  }

  /** @param {Point} at */
  async tap(at) {
    await Promise.all([this.send("touchStart", [at], Date.now() - 30), this.send("touchEnd", [])]);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} ms
   */
  async drag(from, to, ms) {
    await sleep(ms);
    const start = Date.now() - ms;
    // Sent without waiting for each other, so that a slow frame can't hold the later ones back.
    const sent = [this.send("touchStart", [from], start)];
    for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
      const x = from[0] + (to[0] - from[0]) * share;
      const y = from[1] + (to[1] - from[1]) * share;
      sent.push(this.send("touchMove", [[x, y]], start + ms * share));
    }
    sent.push(this.send("touchEnd", [], start + ms));
    await Promise.all(sent);
  }
}
