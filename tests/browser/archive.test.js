// Games in IndexedDB: an earlier release's, more than `localStorage` could hold, and a database that is full.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SMALL, scenario } from "./harness.js";
import { dropUntil, fillLocalStorage, playOut } from "./player.js";
import { exportOf } from "./saves.js";
import { COUNTDOWN_MS, until } from "./site.js";

/** @typedef {import("./harness.js").Tab} Tab */

const SECOND_RELEASE = fileURLToPath(new URL("../saved/second-release", import.meta.url));

/** @param {Tab} tab */
async function waitForTheMove(tab) {
  const isMoved = () => Object.keys(localStorage).every((key) => !/replays\/|journal\/|history\.json/.test(key));
  await until("the files to leave localStorage", () => tab.page.evaluate(isMoved));
}

/**
 * Goes from the title to My games, and opens the newest game of the mode played last.
 * @param {Tab} tab
 */
async function openNewestReplay(tab) {
  await tab.choose("ArrowUp", "Enter");
  await tab.shows("My games");
  await tab.choose("Enter", "ArrowDown", "Enter");
  await tab.shows("This replay");
}

scenario("the second release's saves move to IndexedDB whole", SMALL, async (visit) => {
  /** @type {Record<string, string>} */
  const files = {};
  for (const name of readdirSync(SECOND_RELEASE, { recursive: true, encoding: "utf8" })) {
    const path = join(SECOND_RELEASE, name);
    if (statSync(path).isFile()) files[name] = readFileSync(path, "utf8");
  }
  const tab = await visit.open();
  await tab.page.evaluate((saved) => {
    for (const [name, text] of Object.entries(saved)) localStorage[`stackwell/${name}`] = text;
  }, files);
  await tab.reload();
  await waitForTheMove(tab);
  await tab.reload();
  assert.equal(await tab.notice(), "");
  assert.deepEqual(await tab.exported(), exportOf(files));
  await openNewestReplay(tab);
});

/**
 * An export of this many games, each about as long as a Marathon.
 * @param {number} count
 */
function largeExport(count) {
  const result = { outcome: "playing", time_ms: 0, score: 0, lines: 0, pieces: 0 };
  const games = [];
  /** @type {Record<string, object>} */
  const replays = {};
  for (let seed = 1; seed <= count; seed += 1) {
    const game = { mode: "marathon", seed, date: 1_700_000_000 + seed };
    games.push({ ...game, ...result, replay: `${seed}.json` });
    replays[`${seed}.json`] = { ...game, result, end_ms: 0, inputs: "IA".repeat(7500) };
  }
  return JSON.stringify({ version: 1, settings: {}, records: { games }, replays });
}

scenario("more games than localStorage could hold are imported, kept and exported again", SMALL, async (visit) => {
  const count = 600;
  const tab = await visit.open();
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "export.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, largeExport(count));
  await tab.shows("Import");
  const accept = async () => {
    await tab.press("Enter");
    await tab.takeInScreen();
    return (await tab.screenName()) !== "Import" || (await tab.saved("replays/")).length > 0;
  };
  await until("the import to begin", accept);
  await tab.says(/Games added: 600/);
  await waitForTheMove(tab);

  await tab.reload();
  await openNewestReplay(tab);
  await tab.reload();
  await tab.page.evaluate(fillLocalStorage);
  await tab.choose("Enter");
  await playOut(tab, () => tab.press("Space"));
  await tab.reload();
  assert.equal((await tab.saved("replays/")).length, count + 1);
  assert.equal((await tab.exported()).records.games.length, count + 1);
});

scenario("when all storage is full the game offers an export, which has every game", SMALL, async (visit) => {
  const tab = await visit.open();
  await tab.choose("Enter");
  await playOut(tab, () => tab.press("Space"));
  await waitForTheMove(tab);
  await tab.reload();

  // Chromium heeds a lowered quota only after half a minute, so the refusal is made here.
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded", "QuotaExceededError");
    };
  });
  await tab.page.evaluate(fillLocalStorage);
  await tab.choose("Enter");
  await tab.wait(COUNTDOWN_MS);
  await dropUntil(tab, () => tab.press("Space"), async () => (await tab.screenName()) !== "Playing");
  await tab.shows("Not saved");
  await tab.screenshot("storage-full-offer");
  const download = tab.page.waitForEvent("download");
  await tab.choose("Enter");
  const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  assert.equal(Object.keys(exported.replays).length, 2);

  const question = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  assert.equal((await question).type(), "beforeunload");
});
