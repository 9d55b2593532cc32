// A newcomer's first visit, by touch.

import assert from "node:assert/strict";
import { PHONE, scenario } from "./harness.js";
import { Fingers, playOut, savedGame } from "./player.js";
import { COUNTDOWN_MS, until } from "./site.js";

/** @typedef {import("./player.js").Point} Point */

/** @type {Record<string, Point>} */
const PLACES = {
  play: [195, 620],
  learn: [100, 694],
  today: [290, 694],
  todaysGame: [195, 320],
  myGames: [100, 806],
  progress: [310, 92],
  nextLesson: [195, 100],
  puzzles: [195, 168],
  mistakes: [195, 235],
  rush: [195, 302],
  clearTrainer: [195, 650],
  skip: [100, 822],
  gestures: [195, 340],
  cardButton: [158, 240],
  close: [366, 24],
  back: [30, 38],
  review: [195, 752],
};
const CELL = 28;

/** Each try of the first three lessons: its clockwise turns, and then the columns that it moves right. */
const TRIES = [
  [0, 3],
  [0, -3],
  [1, 2],
  [1, -3],
  [2, 2],
  [2, -1],
];

/**
 * Gives a function that taps one of `PLACES`, and waits for the screen that it leads to.
 * @param {import("./harness.js").Tab} tab
 */
async function tapper(tab) {
  const fingers = await Fingers.on(tab);
  return async (/** @type {string} */ place, /** @type {string} */ screen) => {
    await tab.takeInScreen();
    await fingers.tap(PLACES[place]);
    await tab.shows(screen);
  };
}

scenario("a newcomer takes three lessons, plays, retries a blunder and finds it all after a reload", PHONE, async (visit) => {
  const tab = await visit.open();
  const fingers = await Fingers.on(tab);
  const tapTo = await tapper(tab);
  const flick = () => fingers.drag([200, 400], [200, 640], 100);

  await tab.screenshot("learn-first-launch");
  await tapTo("learn", "Train");
  await tapTo("nextLesson", "Touch controls");
  await tapTo("gestures", "Lesson");
  for (const [turns, columns] of TRIES) {
    await tab.takeInScreen();
    for (let turn = 0; turn < turns; turn++) {
      await fingers.tap([250, 520]);
    }
    const travel = (columns + 0.4 * Math.sign(columns)) * CELL;
    await fingers.drag([160, 520], [160 + travel, 520], 300);
    await flick();
    await tab.shows("Solved!");
    await tapTo("cardButton", "Lesson");
  }
  await tab.screenshot("learn-lesson");
  await tapTo("close", "Train");
  await tapTo("back", "Stackwell");

  await tapTo("play", "Playing");
  await tab.wait(COUNTDOWN_MS);
  await playOut(tab, flick);
  await tapTo("review", "Review");
  await tab.says(/are now puzzles/);

  await tab.reload();
  await tapTo("learn", "Train");
  await tapTo("mistakes", "Puzzle");
  await tab.screenshot("learn-own-mistake");
  await until("the drop to be judged", async () => {
    await flick();
    await tab.wait(1000);
    return (await tab.screenName()) === "Not yet";
  });
  await tapTo("close", "Train");
  await tapTo("back", "Stackwell");
  await tapTo("myGames", "My games");
  await tapTo("progress", "My games");
  await tab.screenshot("learn-progress");

  const { learning, history } = await tab.exported();
  assert.deepEqual(learning.lessons, ["move", "rotate", "rotate-twice"]);
  assert.equal(Object.values(learning.mistakes).filter((mistake) => mistake.tries === 1).length, 1);
  assert.equal(history.games.length, 1);
});

scenario("the perfect-clear trainer and Rush are played by touch", PHONE, async (visit) => {
  const tab = await visit.open();
  const fingers = await Fingers.on(tab);
  const tapTo = await tapper(tab);
  await tapTo("learn", "Train");
  await tapTo("clearTrainer", "Touch controls");
  await tapTo("gestures", "Playing");
  await tab.takeInScreen();
  for (let piece = 0; piece < 4; piece++) {
    await fingers.drag([200, 400], [200, 640], 100);
    await tab.wait(200);
  }
  await tab.wait(2500);
  await tab.screenshot("learn-clear-lost");
  await tapTo("close", "Train");

  await tab.reload();
  await tapTo("learn", "Train");
  await tapTo("rush", "Puzzle");
  await until("three skips to end the run", async () => {
    if ((await tab.screenName()) === "Results") {
      return true;
    }
    await fingers.tap(PLACES.skip);
    await tab.wait(1200);
    return false;
  });
  await tab.screenshot("learn-rush-over");
});

scenario("Today and Train open without the puzzles, which come once the browser is online", PHONE, async (visit) => {
  visit.allowsErrors = true;
  const puzzles = visit.files.get("puzzles.jsonl");
  visit.files.delete("puzzles.jsonl");
  const tab = await visit.open();
  const tapTo = await tapper(tab);
  await tapTo("today", "Today");
  await tab.screenshot("learn-today-without-puzzles");
  await tapTo("back", "Stackwell");
  await tapTo("learn", "Train");
  await tab.screenshot("learn-without-puzzles");

  visit.files.set("puzzles.jsonl", puzzles ?? Buffer.alloc(0));
  const response = tab.page.waitForResponse(/puzzles\.jsonl/);
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await response;
  await tapTo("puzzles", "Touch controls");
  await tapTo("gestures", "Puzzle");
});

scenario("the day's game is the one that the desktop deals", { ...PHONE, timezoneId: "UTC" }, async (visit) => {
  // Noon on 30 December 2026. The tests in src/engine/learn/daily.rs pin the same day.
  await visit.context.addInitScript(() => {
    const realNow = Date.now;
    const shiftMs = 1_798_632_000_000 - realNow();
    Date.now = () => realNow() + shiftMs;
  });
  const tab = await visit.open();
  const tapTo = await tapper(tab);
  await tapTo("today", "Today");
  await tab.screenshot("learn-today");
  await tapTo("todaysGame", "Touch controls");
  await tapTo("gestures", "Playing");
  await tab.wait(COUNTDOWN_MS);
  await tapTo("close", "Paused");
  const { game } = await tab.savedJson("current-");
  assert.deepEqual([game.mode, game.seed], ["sprint", 239766549320017]);
  assert.equal((await savedGame(tab)).next, "LJOTS");
});
