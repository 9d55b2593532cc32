// Firefox and Chromium in real windows, with real keys and the real Back button.

import assert from "node:assert/strict";
import { PAGE_BEFORE, chromium, firefox, windowScenario } from "./real_window.js";
import { until, verify } from "./site.js";

/** @typedef {import("./real_window.js").RealWindow} RealWindow */

/**
 * On a busy machine a frame can take so long that the game pauses itself.
 * @param {RealWindow} window
 */
async function dropOrResume(window) {
  await window.press(window.report.screen === "Paused" ? "Return" : "space");
}

windowScenario("Firefox plays a game from the title to the results", firefox, async (window) => {
  await window.press("Return");
  await window.shows("Playing");
  const playOn = async () => {
    await dropOrResume(window);
    return window.saved("replays/").length > 0;
  };
  await until("the game to end", playOn, 180);
  await window.shows("Results");
  await window.screenshot("firefox-results");
  const game = verify(window.saved("replays/")[0]);
  assert.equal(game.outcome, "topped_out");
  assert.ok(game.pieces >= 8);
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
