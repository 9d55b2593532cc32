// Whole games, by keyboard, touch and pad.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, scenario } from "./harness.js";
import { Fingers, playOut, savedGame } from "./player.js";
import { COUNTDOWN_MS, until, verify } from "./site.js";

/** @typedef {import("./player.js").Point} Point */

/** @param {{ active: { cells: number[][] } }} summary */
function leftmost(summary) {
  return Math.min(...summary.active.cells.map(([x]) => x));
}

/**
 * Two, because an S or a Z can touch a wall with its upper row alone.
 * @param {{ board: string[] }} summary
 */
function bottomRows(summary) {
  return summary.board.slice(-2).join("\n");
}

const TINY = { viewport: { width: 480, height: 360 } };
const SEEDED = "?mode=marathon&seed=1";
const SPAWN_COLUMN = leftmost(verify('{"mode": "marathon", "seed": 1}'));

scenario("a keyboard game verifies on the desktop, and its score survives a reload", DESKTOP, async (visit) => {
  const tab = await visit.open();
  await tab.screenshot("title");
  await tab.press("Enter");
  await tab.shows("Playing");
  await tab.wait(COUNTDOWN_MS);
  await tab.press("c", "ArrowUp", "ArrowLeft", "Space");
  await tab.screenshot("playing");
  const game = await playOut(tab, () => tab.press("Space"));
  assert.equal(game.outcome, "topped_out");
  assert.ok(game.hold);
  assert.ok(game.pieces >= 8);
  await tab.screenshot("results");

  // The second game is ranked against the first only if that was read back.
  await tab.reload();
  await tab.screenshot("title-with-best");
  await tab.press("Enter");
  const second = await playOut(tab, () => tab.press("Space"));
  /** @type {{ records: { games: { score: number }[] } }} */
  const { records } = await tab.exported();
  const scores = records.games.map((entry) => entry.score);
  assert.deepEqual(scores.sort(), [game.score, second.score].sort());
});

scenario("a game by gestures leads to the review and a retry", PHONE, async (visit) => {
  const tab = await visit.open();
  const fingers = await Fingers.on(tab);
  await tab.screenshot("phone-title");
  await fingers.tap([195, 60]);
  await tab.shows("Touch controls");
  await tab.screenshot("phone-offer");
  await tab.takeInScreen();
  await fingers.tap([195, 340]);
  await tab.shows("Playing");
  await tab.wait(COUNTDOWN_MS);
  await fingers.drag([200, 600], [200, 480], 100);
  await fingers.drag([300, 600], [60, 600], 300);
  const flick = () => fingers.drag([200, 400], [235, 640], 100);
  await flick();
  await tab.screenshot("phone-gestures");
  const game = await playOut(tab, flick);
  assert.ok(game.hold, "the swipe up held a piece");
  assert.match(bottomRows(game), /^\w/m, "the drag took a piece to the wall");
  assert.ok(game.board.every((/** @type {string} */ row) => row.endsWith("...")), "no flick drifted to the right");
  await tab.screenshot("phone-results");

  await tab.takeInScreen();
  await fingers.tap([195, 752]);
  await tab.shows("Review");
  await tab.screenshot("phone-review");
  await tab.takeInScreen();
  await fingers.tap([130, 752]);
  await tab.shows("Playing");
  await tab.screenshot("phone-retry");
  await until("the retry to be graded", async () => {
    if ((await tab.screenName()) === "Review") return true;
    await flick();
    await tab.wait(600);
    return false;
  });
  await tab.screenshot("phone-retried");
});

scenario("a game by on-screen buttons takes two thumbs at once, and pauses at each turn of the phone", PHONE, async (visit) => {
  /** @type {Record<string, Point>} */
  const buttons = { left: [50, 720], right: [140, 720], hold: [250, 800], hardDrop: [340, 800] };
  const tab = await visit.open();
  const fingers = await Fingers.on(tab);
  await fingers.tap([195, 60]);
  await tab.shows("Touch controls");
  await tab.takeInScreen();
  await fingers.tap([195, 540]);
  await tab.shows("Playing");
  await tab.wait(COUNTDOWN_MS);
  await fingers.tap(buttons.hold);
  // One thumb slides from Left to Right and stays there while the other drops.
  await fingers.send("touchStart", [buttons.left]);
  await fingers.send("touchMove", [buttons.right]);
  await tab.wait(700);
  await fingers.send("touchStart", [buttons.right, buttons.hardDrop]);
  await fingers.send("touchEnd", []);
  await tab.screenshot("phone-buttons");

  for (const viewport of [{ width: 844, height: 390 }, PHONE.viewport]) {
    await tab.page.setViewportSize(viewport);
    await tab.shows("Paused");
    const canvasWidth = await tab.page.evaluate(() => document.querySelector("canvas")?.width);
    assert.equal(canvasWidth, viewport.width * PHONE.deviceScaleFactor);
    await tab.choose("Enter");
    await tab.shows("Playing");
    // The key has put the buttons away, and a touch brings them back.
    await fingers.tap([viewport.width / 2, viewport.height / 2]);
    await tab.wait(COUNTDOWN_MS);
    await tab.screenshot(`phone-${viewport.width}-wide`);
  }
  const game = await playOut(tab, () => fingers.tap(buttons.hardDrop));
  assert.ok(game.hold);
  assert.match(bottomRows(game), /\w$/m, "the held button took a piece to the wall");
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.screenshot("phone-landscape-results");
});

scenario("a pad moves the piece, and unplugging it pauses", DESKTOP, async (visit) => {
  const tab = await visit.open(SEEDED);
  await tab.wait(COUNTDOWN_MS);
  await tab.page.evaluate(async () => {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0, pressed: false }));
    const gamepad = { index: 0, axes: [0.15, -0.1], buttons };
    const dpadLeft = buttons[14];
    /** @param {boolean} plugged */
    const plug = (plugged) => {
      Object.assign(navigator, { getGamepads: () => [plugged ? gamepad : null] });
      dispatchEvent(Object.assign(new Event(plugged ? "gamepadconnected" : "gamepaddisconnected"), { gamepad }));
    };
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
    plug(true);
    dpadLeft.value = 1;
    await frame();
    dpadLeft.value = 0;
    await frame();
    gamepad.axes = [-0.75, -0.6];
    await frame();
    plug(false);
  });
  await tab.shows("Paused");
  const game = await savedGame(tab);
  assert.ok(leftmost(game) <= SPAWN_COLUMN - 2, "the d-pad and the stick each moved it");
  assert.equal(game.pieces, 0, "the sloppy left was no hard drop");
});

scenario("a tap's length comes from the browser's timestamps, not from frames", DESKTOP, async (visit) => {
  const tab = await visit.open(SEEDED);
  await tab.wait(COUNTDOWN_MS);
  // The page is kept busy for longer than the auto-shift delay, so both events reach one frame.
  await tab.page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft" }));
    const end = performance.now() + 350;
    while (performance.now() < end) {
      // Busy.
    }
    dispatchEvent(new KeyboardEvent("keyup", { code: "ArrowLeft" }));
  });
  await tab.press("Escape");
  await tab.shows("Paused");
  assert.equal(leftmost(await savedGame(tab)), 0);
});

scenario("a hidden tab pauses and saves, and a reload offers Continue", DESKTOP, async (visit) => {
  const tab = await visit.open(SEEDED);
  await tab.wait(COUNTDOWN_MS);
  await tab.press("Space");
  // A headless tab can't really be hidden. Reading in the same task shows that no animation frame was needed.
  const hidden = await tab.page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" }));
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    const name = Object.keys(localStorage).find((key) => key.startsWith("stackwell/current-marathon"));
    return { screen: document.getElementById("spoken")?.textContent, save: localStorage[name ?? ""] };
  });
  assert.equal(hidden.screen, "Paused");
  const paused = verify(JSON.stringify(JSON.parse(hidden.save).game));
  assert.equal(paused.pieces, 1);
  await tab.screenshot("paused");

  await tab.reload();
  await tab.shows("Stackwell");
  await tab.screenshot("continue");
  await tab.press("Enter");
  await playOut(tab, () => tab.press("Space"));
  const replay = await tab.savedJson("replays/");
  assert.deepEqual(verify(JSON.stringify({ ...replay, result: undefined, end_ms: paused.time_ms })), paused);
});

/**
 * Runs in the page. Plays for a while, then wanders through the menus, and returns the screens that it met.
 * @param {number} seed
 */
async function pressRandomKeys(seed) {
  const playKeys = ["ArrowLeft", "ArrowRight", "ArrowUp", "Space", "Space", "KeyC", "KeyH", "Backspace"];
  const menuKeys = ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp", "Enter", "Enter", "Escape"];
  const screens = [];
  let random = seed;
  for (let step = 0; step < 250; step++) {
    // The "minimal standard" generator, since Math.random takes no seed.
    random = (random * 48271) % 2147483647;
    const isPlaying = step < 100;
    const keys = isPlaying ? playKeys : menuKeys;
    const code = keys[random % keys.length];
    dispatchEvent(new KeyboardEvent("keydown", { code }));
    dispatchEvent(new KeyboardEvent("keyup", { code }));
    if (isPlaying || step % 5 === 0) await new Promise(requestAnimationFrame);
    screens.push(document.getElementById("spoken")?.textContent?.split("\n")[0]);
  }
  return screens;
}

scenario("random keys in every mode and its pages never stop the game", TINY, async (visit) => {
  const modes = ["marathon", "sprint", "ultra", "dig", "versus", "practice", "quick", "classic", "cascade", "pento", "custom"];
  const seen = new Set();
  const tab = await visit.open();
  for (const [index, mode] of modes.entries()) {
    await tab.page.goto(`${visit.url}?mode=${mode}&seed=${index}&lang=en`);
    await tab.shows("Playing");
    for (const screen of await tab.page.evaluate(pressRandomKeys, index + 1)) {
      seen.add(screen);
    }
    assert.ok(await tab.page.locator("#notice").isHidden(), mode);
  }
  assert.ok(seen.size >= 6, [...seen].join());
});
