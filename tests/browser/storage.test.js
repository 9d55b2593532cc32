// Saves in a browser: shared by tabs, refused, and at risk of being deleted.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SMALL, scenario } from "./harness.js";
import { dropFile, dropUntil, fillLocalStorage, playOut, savedGame } from "./player.js";
import { COUNTDOWN_MS, until } from "./site.js";

/** @typedef {import("./harness.js").Tab} Tab */

scenario("two tabs keep each other's records", SMALL, async (visit) => {
  const tabs = [await visit.open(), await visit.open()];
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.press("Enter");
    await playOut(tab, () => tab.press("Space"));
  }
  const { records } = await tabs[0].exported();
  assert.equal(records.games.length, 2);
});

scenario("a tab that was paused catches up with the tab that played on", SMALL, async (visit) => {
  const first = await visit.open("?mode=zen");
  await first.wait(COUNTDOWN_MS);
  await first.press("Space", "Escape");
  await first.shows("Paused");
  const second = await visit.open();
  await second.choose("Enter");
  await second.shows("Playing");
  await second.wait(COUNTDOWN_MS);
  await second.press("Space", "Escape");
  await second.shows("Paused");

  await first.page.bringToFront();
  await first.choose("Enter");
  await first.says(/played on in another window/);
  await first.reload();
  assert.equal((await first.saved("current-")).length, 1);
  assert.equal((await savedGame(first)).pieces, 2);
});

/** Each runs in the page, before the game. */
const STORAGE_FAULTS = {
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
  full: fillLocalStorage,
};

/** Runs in the page. Without it, games that find no room in `localStorage` go straight to IndexedDB. */
function removeIndexedDb() {
  Object.defineProperty(window, "indexedDB", { value: { databases: async () => [] } });
}

for (const [state, breakStorage] of Object.entries(STORAGE_FAULTS)) {
  scenario(`${state} storage costs a notice, not the game`, SMALL, async (visit) => {
    await visit.context.addInitScript(removeIndexedDb);
    await visit.context.addInitScript(breakStorage);
    const tab = await visit.open("?mode=marathon");
    await tab.says(new RegExp(`storage is ${state}`));
    await tab.screenshot(`storage-${state}`);
    await dropUntil(tab, () => tab.press("Space"), async () => (await tab.screenName()) !== "Playing");
    await tab.shows(state === "full" ? "Not saved" : "Results");
  });
}

scenario("leaving a game that storage has no room for says so, in the game's language", SMALL, async (visit) => {
  await visit.context.addInitScript(() => {
    if (location.host) localStorage["stackwell/settings.json"] ??= '{"version": 1, "language": "es"}';
  });
  const tab = await visit.open("?mode=marathon");
  await tab.page.evaluate(STORAGE_FAULTS.full);
  await tab.wait(COUNTDOWN_MS);
  await tab.press("Space", "Escape");
  await tab.says(/no queda espacio/);
  await until("the notice to pass", async () => (await tab.notice()) === "");
  await tab.choose("ArrowUp", "Enter");
  await tab.shows("Stackwell");
  await tab.says(/no queda espacio/);
});

const EXPORT = readFileSync(new URL("../saved/v1/export.json", import.meta.url));

/** @param {Tab} tab */
async function importGames(tab) {
  await tab.page.evaluate(dropFile, [...EXPORT]);
  await tab.shows("Import");
  await tab.choose("Enter");
}

scenario("an import says that storage is full, and works once there is room", SMALL, async (visit) => {
  await visit.context.addInitScript(removeIndexedDb);
  const tab = await visit.open();
  await tab.page.evaluate(STORAGE_FAULTS.full);
  await importGames(tab);
  await tab.says(/^Not saved: storage is full/);
  tab.page.once("dialog", (question) => question.accept());
  await tab.reload();
  await tab.page.evaluate(() => localStorage.clear());
  await importGames(tab);
  await tab.says(/^Imported/);
  assert.notDeepEqual(await tab.saved("replays/"), []);
});

const SAFARI = { vendor: "Apple Computer, Inc.", userAgent: "Safari/605.1.15" };
const FIREFOX = { vendor: "", userAgent: "Gecko/20100101 Firefox/140.0" };

/**
 * Runs in the page. Poses as another browser, and counts the requests to keep its storage.
 * @param {{ traits: object, keeps: boolean }} browser
 */
function poseAs({ traits, keeps }) {
  // A new tab starts on a blank page, which has no storage.
  if (!location.host) return;
  for (const [name, value] of Object.entries(traits)) {
    Object.defineProperty(navigator, name, { value });
  }
  StorageManager.prototype.persist = async () => {
    sessionStorage.requests = Number(sessionStorage.requests ?? 0) + 1;
    return keeps;
  };
}

/** @param {Tab} tab */
function requestsToKeep(tab) {
  return tab.page.evaluate(() => Number(sessionStorage.requests ?? 0));
}

/** @param {Tab} tab At the title. */
async function playOneGame(tab) {
  await tab.choose("Enter");
  await playOut(tab, () => tab.press("Space"));
}

scenario("Firefox is asked to keep the saves once, and only back at the title", SMALL, async (visit) => {
  await visit.context.addInitScript(poseAs, { traits: FIREFOX, keeps: false });
  const tab = await visit.open();
  for (const earlierRequests of [0, 1]) {
    await playOneGame(tab);
    await tab.takeInScreen();
    assert.equal(await requestsToKeep(tab), earlierRequests);
    await tab.press("Escape");
    await tab.shows("Stackwell");
    await tab.takeInScreen();
    assert.equal(await requestsToKeep(tab), 1);
    assert.equal(await tab.notice(), "");
    await tab.reload();
  }
});

const NARROW = { ...SMALL, viewport: { width: 320, height: 568 } };

scenario("where Safari won't keep the saves, the player is told once", NARROW, async (visit) => {
  await visit.context.addInitScript(poseAs, { traits: SAFARI, keeps: false });
  const tab = await visit.open();
  await playOneGame(tab);
  await tab.says(/deletes your saves/);
  await tab.screenshot("saves-at-risk");
  await tab.reload();
  await playOneGame(tab);
  await tab.takeInScreen();
  assert.equal(await requestsToKeep(tab), 2);
  assert.equal(await tab.notice(), "");
});

const SAFE_BROWSERS = {
  "Safari that agrees": { traits: SAFARI, keeps: true },
  "an installed game": { traits: { ...SAFARI, standalone: true }, keeps: false },
  Chromium: { traits: {}, keeps: false },
};

for (const [name, browser] of Object.entries(SAFE_BROWSERS)) {
  scenario(`${name} is asked to keep the saves after a game, and the player hears nothing`, SMALL, async (visit) => {
    await visit.context.addInitScript(poseAs, browser);
    const tab = await visit.open();
    assert.equal(await requestsToKeep(tab), 0);
    await playOneGame(tab);
    await tab.takeInScreen();
    assert.equal(await requestsToKeep(tab), 1);
    assert.equal(await tab.notice(), "");
  });
}
