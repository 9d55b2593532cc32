// The figures that need Chromium. `scripts/bench` runs this after headless.rs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Tab, scenario } from "../browser/harness.js";

// A small canvas leaves the cores to the game where WebGL runs in software.
const SMALL = { viewport: { width: 640, height: 480 } };

/** @param {string[]} cells */
function printRow(...cells) {
  console.log(cells.join("\t"));
}

/** Runs in the page. The game reads the clock once a frame and then between slices of thinking: this marks each read. */
function markClockReads() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (code, imports) => {
    const read = imports.env.now_ms;
    imports.env.now_ms = () => {
      console.timeStamp("clock");
      return read();
    };
    return instantiate(code, imports);
  };
}

/**
 * The main thread's CPU time for each frame and for its thinking, in milliseconds, from Chromium's own trace.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} during
 */
async function frameTimes(page, during) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await during();
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  // In a trace, `ts` and `dur` are microseconds by the clock, and `tts` and `tdur` of the thread's CPU time.
  const frames = events.filter((event) => event.name === "FireAnimationFrame" && event.tdur);
  const clockReads = events.filter((event) => event.args?.data?.message === "clock");
  assert.ok(frames.length > 3, "the trace has no frames");
  return {
    whole: frames.map((frame) => frame.tdur / 1000),
    thinking: frames.map((frame) => thinkingMs(frame, clockReads)),
  };
}

/** The CPU time from a frame's second read of the clock, which starts its thinking, to its last. */
function thinkingMs(frame, clockReads) {
  const reads = clockReads.filter((read) => read.ts >= frame.ts && read.ts <= frame.ts + frame.dur);
  if (reads.length < 2) return 0;
  return (reads.at(-1).tts - reads[1].tts) / 1000;
}

/** @param {number[]} times */
function describeWorst(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const worst = sorted.at(-1);
  const percentile = sorted[Math.floor((sorted.length - 1) * 0.99)];
  return `${worst.toFixed(1)} ms (99th percentile ${percentile.toFixed(1)}, of ${times.length})`;
}

scenario("the top bot's frames", SMALL, async (visit) => {
  const settings = JSON.stringify({ bot_level: 8, first_to: 5, controls_shown: true });
  // It also runs on the blank page of a new tab, which has no storage.
  await visit.context.addInitScript((text) => {
    if (location.host) localStorage.setItem("stackwell/settings.json", text);
  }, settings);
  await visit.context.addInitScript(markClockReads);
  const tab = await visit.open("?mode=versus&seed=1");
  await sleep(3000);
  const { whole, thinking } = await frameTimes(tab.page, () => sleep(30_000));
  assert.equal(await tab.screenName(), "Playing");
  assert.match((await tab.saved("current-versus"))[0], /"bot_level":8/);
  assert.ok(Math.max(...thinking) > 1, "no thinking was marked");
  printRow("Chromium: the top bot's most thinking in a frame", describeWorst(thinking), "4 ms at most");
  printRow("Chromium: the longest whole frame meanwhile", describeWorst(whole), "");
});

scenario("a review", SMALL, async (visit) => {
  const link = readFileSync(new URL("../../target/tmp/hundred-pieces.link", import.meta.url), "utf8");
  const tab = await visit.open(`#${link}`);
  await tab.shows("Replay");
  // The viewer starts grading as it opens, so the clock starts here.
  const started = performance.now();
  let ms = 0;
  const { whole } = await frameTimes(tab.page, async () => {
    await tab.takeInScreen();
    await tab.press("Space", "ArrowRight", "ArrowRight", "ArrowRight", "Enter");
    await tab.page.locator("#spoken", { hasText: /^Review$/ }).waitFor({ state: "attached" });
    ms = performance.now() - started;
  });
  const cpu = whole.reduce((sum, time) => sum + time);
  printRow("Chromium: review 100 pieces", `${ms.toFixed(0)} ms (${cpu.toFixed(0)} ms of CPU)`, "800 ms");
  printRow("Chromium: longest frame of that review", describeWorst(whole), "");
});

/**
 * The CPU time of each 128 frames of sound, in milliseconds.
 * @param {import("playwright-core").Page} page
 */
async function audioThreadTimes(page) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["webaudio"] });
  await sleep(5000);
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const renders = events.filter((event) => event.name === "RealtimeAudioDestinationHandler::Render" && event.tdur);
  assert.ok(renders.length > 1000, "the trace has no sound");
  return renders.map((render) => render.tdur / 1000);
}

/**
 * At this level every layer of the music plays, and a stack left alone lasts through a trace.
 * @param {import("../browser/harness.js").Visit} visit
 * @param {number} volume
 */
async function openGameWithMusic(visit, volume) {
  const settings = JSON.stringify({ music_volume: volume, controls_shown: true });
  await visit.context.addInitScript((text) => {
    if (location.host) localStorage.setItem("stackwell/settings.json", text);
  }, settings);
  const tab = await visit.open("?mode=classic&level=9&seed=1");
  await tab.press("ArrowLeft");
  await sleep(1500);
  return tab;
}

for (const volume of [0, 100]) {
  scenario(`frames with music at ${volume}%`, SMALL, async (visit) => {
    const tab = await openGameWithMusic(visit, volume);
    const { whole } = await frameTimes(tab.page, () => sleep(6000));
    assert.equal(await tab.screenName(), "Playing");
    printRow(`Chromium: the longest frame with music at ${volume}%`, describeWorst(whole), "");
  });
}

scenario("the audio thread with music", SMALL, async (visit) => {
  const tab = await openGameWithMusic(visit, 100);
  const renders = await audioThreadTimes(tab.page);
  assert.equal(await tab.screenName(), "Playing");
  const mean = renders.reduce((sum, time) => sum + time) / renders.length;
  const measured = `mean ${mean.toFixed(2)} ms, at worst ${describeWorst(renders)}`;
  printRow("Chromium: the audio thread's work for 2.7 ms of music", measured, "under 2.7 ms");
});

const SLOWDOWN = 4;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/**
 * From asking for the page until Enter has started a game.
 * @param {import("../browser/harness.js").Visit} visit
 */
async function secondsUntilPlaying(visit) {
  const tab = new Tab(await visit.context.newPage());
  const session = await visit.context.newCDPSession(tab.page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const started = performance.now();
  await tab.page.goto(visit.url, { waitUntil: "commit" });
  await tab.shows("Stackwell");
  await tab.press("Enter");
  await tab.shows("Playing");
  const seconds = (performance.now() - started) / 1000;
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => localStorage.clear()));
  await tab.page.close();
  return `${seconds.toFixed(1)} s`;
}

scenario("opening the site on a slow phone", SMALL, async (visit) => {
  visit.compresses = true;
  for (const file of visit.files.values()) visit.gzipped(file);
  printRow("Chromium, slowed: from opening to playing", await secondsUntilPlaying(visit), "under 5 s");
  printRow("The same once cached", await secondsUntilPlaying(visit), "under 1.5 s");
});

scenario("Versus on a slow phone", SMALL, async (visit) => {
  const settings = JSON.stringify({ bot_level: 8, first_to: 5, controls_shown: true });
  await visit.context.addInitScript((text) => {
    if (location.host) localStorage.setItem("stackwell/settings.json", text);
  }, settings);
  const tab = await visit.open("?mode=versus&seed=1");
  const session = await visit.context.newCDPSession(tab.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await sleep(3000);
  const seconds = 20;
  const { whole } = await frameTimes(tab.page, () => sleep(seconds * 1000));
  assert.equal(await tab.screenName(), "Playing");
  const late = whole.filter((ms) => ms > 1000 / 60).length;
  const dropped = Math.max(0, 60 * seconds - whole.length);
  printRow("Chromium, slowed: frames dropped in Versus", `${dropped} of ${60 * seconds}; ${late} took over 16.7 ms`, "");
});
