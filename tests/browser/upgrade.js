// Each earlier release, installed and with a game played in it, updates itself to this one. `scripts/check-upgrade` runs it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SMALL, scenario } from "./harness.js";
import { playOut } from "./player.js";
import { COUNTDOWN_MS, TARGET, readSite, until } from "./site.js";

const RELEASES = join(TARGET, "releases");

/**
 * @param {import("./harness.js").Visit} visit
 * @param {string} commit
 */
async function updateFrom(visit, commit) {
  const thisRelease = visit.files;
  visit.files = readSite(join(RELEASES, commit, "target/web"));
  const old = await visit.open();
  await until("the offline copy", () => old.page.evaluate(() => navigator.serviceWorker.controller !== null));
  await old.press("Enter");
  const finished = await playOut(old, () => old.press("Space"));
  await old.wait(COUNTDOWN_MS);
  await old.press("Enter");
  await old.shows("Playing");
  await old.wait(COUNTDOWN_MS);
  await old.press("Space", "Escape");
  await old.shows("Paused");
  const unfinished = await old.savedJson("current");
  const { games } = await old.savedJson("records.json");
  await old.page.close();

  visit.files = thisRelease;
  const tab = await visit.open();
  const release = /game\.js\?\d+/.exec(String(thisRelease.get("index.html")))?.[0] ?? "";
  const hasUpdated = () => tab.page.evaluate((script) => document.body.innerHTML.includes(script), release).catch(() => false);
  await until("the update", hasUpdated, 120);
  await tab.started();
  assert.equal(await tab.notice(), "");

  visit.stopServer();
  await tab.reload();
  await tab.choose("Enter");
  await tab.shows("Playing");
  await playOut(tab, () => tab.press("Space"));
  const { records: after } = await tab.exported();
  assert.deepEqual({ ...after.games[0], ...games[0] }, after.games[0]);
  assert.deepEqual([after.games[0].score, after.games[1].seed], [finished.score, unfinished.game.seed]);

  const link = readFileSync(new URL("../saved/v1/link.txt", import.meta.url), "utf8").trim();
  const viewer = await visit.open(link.slice(link.indexOf("#")));
  await viewer.shows("Replay");
  assert.equal(await viewer.notice(), "");
}

for (const commit of readdirSync(RELEASES)) {
  const name = `release ${commit} updates itself, and keeps its record, replay and unfinished game`;
  scenario(name, SMALL, (visit) => updateFrom(visit, commit));
}
