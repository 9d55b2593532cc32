// Firefox, Chromium and WebKit in real windows, with real keys and the real Back button.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PAGE_BEFORE, chromium, firefox, webkit, windowScenario } from "./real_window.js";
import { COUNTDOWN_MS, until, verify } from "./site.js";

/** @typedef {import("./real_window.js").RealWindow} RealWindow */

/**
 * On a busy machine a frame can take so long that the game pauses itself.
 * @param {RealWindow} window
 */
async function dropOrResume(window) {
  await window.press(window.report.screen === "Paused" ? "Return" : "space");
}

/**
 * Plays a game from the title to the results.
 * @param {RealWindow} window
 */
async function playAGame(window) {
  await window.press("Return");
  await window.shows("Playing");
  const playOn = async () => {
    await dropOrResume(window);
    return window.saved("replays/").length > 0;
  };
  await until("the game to end", playOn, 180);
  await window.shows("Results");
  const game = verify(window.saved("replays/")[0]);
  assert.equal(game.outcome, "topped_out");
  assert.ok(game.pieces >= 8);
}

windowScenario("Firefox plays a game from the title to the results", firefox, async (window) => {
  await playAGame(window);
  await window.screenshot("firefox-results");
});

windowScenario("WebKit plays a game, takes a paste, and keeps both through a restart", webkit, async (window) => {
  await playAGame(window);
  await window.screenshot("webkit-results");
  const replays = window.saved("replays/");
  const unfinished = () => window.saved("current").map((text) => verify(JSON.stringify(JSON.parse(text).game)));
  const dropAPieceAndPause = async (/** @type {number} */ pieces) => {
    await window.shows("Playing");
    await sleep(COUNTDOWN_MS);
    await window.press("space");
    await window.press("Escape");
    await until(`a saved game of ${pieces} pieces`, async () => unfinished()[0]?.pieces === pieces);
    assert.match(unfinished()[0].board.at(-1), /^GGGGGG/);
  };
  await window.paste("v115@bhF8NeAgH");
  await dropAPieceAndPause(1);

  // WebKit writes localStorage to disk about once a second.
  await sleep(3000);
  await window.restart(webkit);
  await window.screenshot("webkit-restarted");
  await window.press("Return");
  await dropAPieceAndPause(2);
  assert.deepEqual(window.saved("replays/"), replays);
});

/** Where each one's Back button is. A key for Back would reach the page too, and count as a press. */
const BACK_BUTTONS = [
  { name: "Firefox", browser: firefox, x: 22, y: 83 },
  { name: "Chromium", browser: chromium, x: 22, y: 64 },
];

for (const { name, browser, x, y } of BACK_BUTTONS) {
  windowScenario(`${name}'s Back pauses, goes to the title and leaves, with no press between`, browser, async (window) => {
    await window.press("Return");
    await window.shows("Playing");
    for (const screen of ["Paused", "Stackwell", PAGE_BEFORE]) {
      await window.click(x, y);
      await window.shows(screen);
    }
  });
}
