// Back, Forward, reloads and links. `history.back()` skips no entry as the real button may, so
// windows.test.js presses that.

import assert from "node:assert/strict";
import { SMALL, scenario } from "./harness.js";
import { REPLAY } from "./player.js";
import { COUNTDOWN_MS, until } from "./site.js";

/** @typedef {import("./harness.js").Tab} Tab */

/** Where each tab was before the game. */
const PAGE_BEFORE = "about:blank";
const LINK = `#${encodeURIComponent(REPLAY)}`;

/**
 * @param {Tab} tab
 * @param {number} steps Negative for Back.
 */
async function travel(tab, steps) {
  await tab.takeInScreen();
  // The timer lets this call return before the page may be gone.
  await tab.page.evaluate((steps) => setTimeout(() => history.go(steps), 20), steps);
}

/**
 * @param {Tab} tab
 * @param {string} screen
 */
async function goBackTo(tab, screen) {
  await travel(tab, -1);
  await tab.shows(screen);
}

/** @param {Tab} tab */
async function assertBackLeaves(tab) {
  await travel(tab, -1);
  await until("the page before", async () => tab.page.url() === PAGE_BEFORE);
}

/** @param {Tab} tab */
function entryCount(tab) {
  return tab.page.evaluate(() => history.length);
}

scenario("Back pauses, goes to the title and then leaves, and no entries pile up", SMALL, async (visit) => {
  const tab = await visit.open();
  const counts = new Set();
  for (let round = 0; round < 3; round++) {
    await tab.choose("Enter");
    await until("the game", async () => (await tab.screenName()) !== "Stackwell");
    if ((await tab.screenName()) === "Paused") await tab.choose("Enter");
    await tab.shows("Playing");
    await goBackTo(tab, "Paused");
    await goBackTo(tab, "Stackwell");
    counts.add(await entryCount(tab));
  }
  assert.equal(counts.size, 1);
  await assertBackLeaves(tab);
});

scenario("Back closes a page, and still leaves from a title that was reached by Escape", SMALL, async (visit) => {
  const tab = await visit.open();
  await tab.press("ArrowDown", "ArrowDown", "Enter");
  await tab.shows("Modes");
  await goBackTo(tab, "Stackwell");
  await tab.choose("Enter");
  await tab.shows("Modes");
  await tab.choose("Escape");
  await tab.shows("Stackwell");
  await assertBackLeaves(tab);
});

scenario("Forward and a reload change nothing about Back", SMALL, async (visit) => {
  const tab = await visit.open("?mode=marathon");
  await tab.wait(COUNTDOWN_MS);
  await tab.press("Space");
  const count = await entryCount(tab);
  for (let round = 0; round < 2; round++) {
    await tab.reload();
    await tab.shows("Stackwell");
    await travel(tab, 1);
    await tab.takeInScreen();
    assert.equal(await tab.screenName(), "Stackwell");
    await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    await tab.shows("Modes");
  }
  assert.equal(await entryCount(tab), count);
  await goBackTo(tab, "Stackwell");
  await assertBackLeaves(tab);
});

scenario("two Backs that come before the page can answer don't leave a game", SMALL, async (visit) => {
  const tab = await visit.open("?mode=marathon");
  await tab.press("ArrowLeft");
  await travel(tab, -2);
  await tab.shows("Paused");
  await goBackTo(tab, "Stackwell");
});

scenario("a link leaves the address, opens each time that it is followed, and is closed by Back", SMALL, async (visit) => {
  const tab = await visit.open(LINK);
  await tab.shows("Replay");
  assert.equal(tab.page.url(), visit.url);
  await tab.reload();
  await tab.shows("Stackwell");
  const counts = new Set();
  for (let round = 0; round < 3; round++) {
    await tab.takeInScreen();
    await tab.page.goto(visit.url + LINK);
    await tab.shows("Replay");
    await tab.choose("Space");
    assert.equal(tab.page.url(), visit.url);
    await goBackTo(tab, "Stackwell");
    counts.add(await entryCount(tab));
  }
  assert.equal(counts.size, 1);
  await assertBackLeaves(tab);
});

scenario("a link followed from a page is not taken for Back", SMALL, async (visit) => {
  const tab = await visit.open();
  await tab.press("ArrowDown", "ArrowDown", "Enter");
  await tab.shows("Modes");
  await tab.page.goto(visit.url + LINK);
  await tab.shows("Replay");
  await goBackTo(tab, "Modes");
  await goBackTo(tab, "Stackwell");
  await assertBackLeaves(tab);
});
