// The figures that need Chromium. `scripts/bench` runs this after headless.rs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { scenario } from "../browser/harness.js";

// A small canvas leaves the cores to the game where WebGL runs in software.
const SMALL = { viewport: { width: 640, height: 480 } };

/** @param {string[]} cells */
function row(...cells) {
  console.log(cells.join("\t"));
}

/**
 * The main thread's CPU time in each frame, in milliseconds and in rising order, from Chromium's own trace.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} during
 */
async function frameTimes(page, during) {
  const browser = page.context().browser();
  assert.ok(browser);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await during();
  /** @type {{name: string, tdur?: number}[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const times = events.flatMap(({ name, tdur }) => (name === "FireAnimationFrame" && tdur ? [tdur / 1000] : []));
  assert.ok(times.length > 3, "the trace has no frames");
  return times.toSorted((a, b) => a - b);
}

scenario("the top bot's frames", SMALL, async (visit) => {
  const settings = JSON.stringify({ bot_level: 8, first_to: 5, controls_shown: true });
  // It also runs on the blank page of a new tab, which has no storage.
  await visit.context.addInitScript((text) => location.host && localStorage.setItem("stackwell/settings.json", text), settings);
  const tab = await visit.open("?mode=versus&seed=1");
  await sleep(3000);
  const times = await frameTimes(tab.page, () => sleep(30_000));
  assert.equal(await tab.spoken(), "Playing");
  assert.match((await tab.saved("current.json"))[0], /"bot_level":8/);
  const [high, worst] = [0.99, 1].map((share) => times[Math.floor((times.length - 1) * share)].toFixed(1));
  const measured = `${worst} ms (99th percentile ${high}, of ${times.length})`;
  row("Chromium: worst whole frame against the top bot", measured, "4 ms of thinking at most");
});

scenario("a review", SMALL, async (visit) => {
  const tab = await visit.open(`#${readFileSync(new URL("../../target/tmp/hundred-pieces.link", import.meta.url))}`);
  await tab.shows("Replay");
  await tab.press("Space", "ArrowRight", "ArrowRight", "ArrowRight");
  await sleep(1000);
  let ms = 0;
  const times = await frameTimes(tab.page, async () => {
    const started = performance.now();
    await tab.press("Enter");
    await tab.page.locator("#spoken", { hasText: /^Review$/ }).waitFor({ state: "attached" });
    ms = performance.now() - started;
  });
  const cpu = times.reduce((sum, time) => sum + time);
  row("Chromium: review 100 pieces", `${ms.toFixed(0)} ms (${cpu.toFixed(0)} ms of CPU)`, "under 3000 ms");
  row("Chromium: longest frame of that review", `${Math.max(...times).toFixed(1)} ms (of ${times.length})`, "");
});
