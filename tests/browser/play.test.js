// Whole games, by keyboard, touch and pad.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, scenario, until, verify } from "./harness.js";
import { Fingers, COUNTDOWN_MS, DEAF_MS, playOut, savedGame } from "./player.js";

/** @typedef {import("./player.js").Point} Point */

/** @param {{ active: { cells: number[][] } }} summary */
const leftmost = (summary) => Math.min(...summary.active.cells.map(([x]) => x));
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
  assert.ok(game.hold && game.pieces >= 8);
  await tab.screenshot("results");

  // The second game is ranked against the first only if that was read back.
  await tab.reload();
  await tab.screenshot("title-with-best");
  await tab.press("Enter");
  const second = await playOut(tab, () => tab.press("Space"));
  const { games } = JSON.parse((await tab.saved("records.json"))[0]);
  assert.deepEqual(games.map((/** @type {{ score: number }} */ entry) => entry.score).sort(), [game.score, second.score].sort());
});

scenario("a game by gestures leads to the review and a retry", PHONE, async (visit) => {
  const tab = await visit.open();
  const fingers = await Fingers.on(tab);
  await tab.screenshot("phone-title");
  await fingers.tap([195, 60]);
  await tab.shows("Touch controls");
  await tab.screenshot("phone-offer");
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
  assert.match(game.board.at(-1), /^\w/, "the drag took a piece to the wall");
  assert.ok(game.board.every((/** @type {string} */ row) => row.endsWith("...")), "no flick drifted to the right");
  await tab.screenshot("phone-results");

  await tab.wait(DEAF_MS);
  await fingers.tap([290, 720]);
  await tab.shows("Review");
  await tab.screenshot("phone-review");
  await fingers.tap([100, 752]);
  await tab.shows("Playing");
  await tab.screenshot("phone-retry");
  await until("the retry to be graded", async () => (await tab.spoken()) === "Review" || (await flick(), await tab.wait(600)));
  await tab.screenshot("phone-retried");
});

scenario("a game by on-screen buttons takes two thumbs at once", PHONE, async (visit) => {
  /** @type {Record<string, Point>} */
  const buttons = { left: [50, 720], right: [140, 720], hold: [250, 800], hardDrop: [340, 800] };
  const tab = await visit.open();
  const fingers = await Fingers.on(tab);
  await fingers.tap([195, 60]);
  await tab.shows("Touch controls");
  await fingers.tap([195, 410]);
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

  await tab.page.setViewportSize({ width: 844, height: 390 });
  await until("the canvas to turn", () => tab.page.evaluate(() => document.querySelector("canvas")?.width === 844 * 3));
  await tab.screenshot("phone-landscape");
  await tab.page.setViewportSize(PHONE.viewport);
  const game = await playOut(tab, () => fingers.tap(buttons.hardDrop));
  assert.ok(game.hold);
  assert.match(game.board.at(-1), /\w$/, "the held button took a piece to the wall");
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.screenshot("phone-landscape-results");
});

scenario("a pad moves the piece, and unplugging it pauses", DESKTOP, async (visit) => {
  const tab = await visit.open(SEEDED);
  await tab.wait(COUNTDOWN_MS);
  await tab.page.evaluate(async () => {
    const gamepad = { index: 0, axes: [0.15, -0.1], buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })) };
    /** @param {boolean} plugged */
    const plug = (plugged) => {
      Object.assign(navigator, { getGamepads: () => [plugged ? gamepad : null] });
      dispatchEvent(Object.assign(new Event(plugged ? "gamepadconnected" : "gamepaddisconnected"), { gamepad }));
    };
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
    plug(true);
    gamepad.buttons[14].value = 1;
    await frame();
    gamepad.buttons[14].value = 0;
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
    for (const end = performance.now() + 350; performance.now() < end; );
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
  const saved = await tab.page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" }));
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return [document.getElementById("spoken")?.textContent, localStorage["stackwell/current.json"]];
  });
  assert.equal(saved[0], "Paused");
  const paused = verify(JSON.stringify(JSON.parse(saved[1]).game));
  assert.equal(paused.pieces, 1);
  await tab.screenshot("paused");

  await tab.reload();
  await tab.shows("Stackwell");
  await tab.screenshot("continue");
  await tab.press("Enter");
  await playOut(tab, () => tab.press("Space"));
  const replay = JSON.parse((await tab.saved("replays/"))[0]);
  assert.deepEqual(verify(JSON.stringify({ ...replay, result: undefined, end_ms: paused.time_ms })), paused);
});

// The web build has library code cut out of it, so reach widely for anything that was needed after all.
scenario("random keys in every mode and its pages never stop the game", { viewport: { width: 480, height: 360 } }, async (visit) => {
  const modes = ["marathon", "sprint", "ultra", "dig", "versus", "practice", "quick", "classic", "cascade", "pento", "custom"];
  const seen = new Set();
  const tab = await visit.open();
  for (const [index, mode] of modes.entries()) {
    await tab.page.goto(`${visit.url}?mode=${mode}&seed=${index}`);
    await tab.shows("Playing");
    const screens = await tab.page.evaluate(async (dice) => {
      const play = ["ArrowLeft", "ArrowRight", "ArrowUp", "Space", "Space", "KeyC", "KeyH", "Backspace"];
      const menus = ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp", "Enter", "Enter", "Escape"];
      const screens = [];
      for (let step = 0; step < 250; step++) {
        dice = (dice * 48271) % 2147483647;
        const keys = step < 100 ? play : menus;
        const code = keys[dice % keys.length];
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
        if (step < 100 || step % 5 === 0) await new Promise(requestAnimationFrame);
        screens.push(document.getElementById("spoken")?.textContent?.split("\n")[0]);
      }
      return screens;
    }, index + 1);
    screens.forEach((screen) => seen.add(screen));
    assert.ok(await tab.page.locator("#notice").isHidden(), mode);
  }
  assert.ok(seen.size >= 6, [...seen].join());
});

scenario("Ctrl+Z undoes where the layout has its Z in another place", { viewport: { width: 480, height: 360 } }, async (visit) => {
  const tab = await visit.open("?mode=practice&seed=1");
  await tab.shows("Playing");
  await tab.press("Space");
  await tab.wait(300);
  await tab.press("Space");
  await tab.page.evaluate(() => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "KeyY", key: "z", ctrlKey: true }));
  });
  await tab.press("Escape");
  await tab.shows("Paused");
  assert.equal(verify(JSON.stringify(JSON.parse((await tab.saved("current.json"))[0]).game)).pieces, 1);
});
