// Keyboards of other countries, and shortcuts.

import assert from "node:assert/strict";
import { SMALL, scenario } from "./harness.js";
import { paste, savedGame } from "./player.js";
import { COUNTDOWN_MS } from "./site.js";

/** @typedef {import("./harness.js").Tab} Tab */

/** The presses of Ctrl+Z and Ctrl+Y, and what the key in the place of an American C types. */
const LAYOUTS = {
  French: { undo: { code: "KeyW", key: "z" }, redo: { code: "KeyY", key: "y" }, hold: "c" },
  German: { undo: { code: "KeyY", key: "z" }, redo: { code: "KeyZ", key: "y" }, hold: "c" },
  Russian: { undo: { code: "KeyZ", key: "я" }, redo: { code: "KeyY", key: "н" }, hold: "с" },
};

/**
 * Playwright's own keyboard is always American.
 * @param {Tab} tab
 * @param {{ code: string, key: string, ctrlKey?: boolean, shiftKey?: boolean }} key
 */
async function strike(tab, key) {
  await tab.page.evaluate((key) => {
    dispatchEvent(new KeyboardEvent("keydown", key));
    dispatchEvent(new KeyboardEvent("keyup", key));
  }, key);
  await tab.wait(100);
}

/** @param {Tab} tab */
async function pausedGame(tab) {
  await tab.press("Escape");
  await tab.shows("Paused");
  return savedGame(tab);
}

/** Runs in the page, which then has to learn each key from its presses, as in Firefox and Safari. */
function hideLayout() {
  Object.defineProperty(navigator, "keyboard", { value: undefined });
}

for (const [name, layout] of Object.entries(LAYOUTS)) {
  scenario(`on a ${name} keyboard shortcuts go by letter, and other keys by place`, SMALL, async (visit) => {
    await visit.context.addInitScript(hideLayout);
    const tab = await visit.open("?mode=practice&seed=1");
    for (let piece = 0; piece < 4; piece++) {
      await tab.choose("Space");
    }
    for (const shortcut of [layout.undo, layout.undo, layout.undo, layout.redo]) {
      await strike(tab, { ...shortcut, ctrlKey: true });
    }
    await strike(tab, { code: layout.undo.code, key: layout.undo.key.toUpperCase(), ctrlKey: true, shiftKey: true });
    await strike(tab, { code: "KeyC", key: layout.hold });
    const game = await pausedGame(tab);
    assert.equal(game.pieces, 3);
    assert.ok(game.hold);
  });
}

scenario("the layout is learned from the browser before any key is pressed", SMALL, async (visit) => {
  await visit.context.addInitScript(() => {
    const getLayoutMap = async () => new Map([["KeyW", "z"]]);
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
  });
  const tab = await visit.open("?mode=practice&seed=1");
  await tab.choose("Space");
  await tab.choose("Space");
  await strike(tab, { code: "KeyW", key: "Unidentified", ctrlKey: true });
  const game = await pausedGame(tab);
  assert.equal(game.pieces, 1);
});

/** The keys that an American keyboard lacks, with their names in the settings. */
const EXTRA_KEYS = [
  { id: "World2", code: "IntlBackslash", key: "<" },
  { id: "World1", code: "IntlRo", key: "/" },
  { id: "Yen", code: "IntlYen", key: "¥" },
];

scenario("the keys that only some keyboards have can play", SMALL, async (visit) => {
  const keys = { solo: { hard_drop: EXTRA_KEYS.map(({ id }) => id) } };
  await visit.context.addInitScript((settings) => {
    if (location.host) localStorage["stackwell/settings.json"] = settings;
  }, JSON.stringify({ version: 1, keys }));
  const tab = await visit.open("?mode=practice&seed=1");
  for (const { code, key } of EXTRA_KEYS) {
    await tab.takeInScreen();
    await strike(tab, { code, key });
  }
  const game = await pausedGame(tab);
  assert.equal(game.pieces, EXTRA_KEYS.length);
});

scenario("Ctrl+V releases no held key", SMALL, async (visit) => {
  const tab = await visit.open("?mode=sprint&seed=1");
  await tab.wait(COUNTDOWN_MS);
  await tab.page.keyboard.down("ArrowLeft");
  await tab.press("Control+v");
  await tab.page.evaluate(paste, "");
  await tab.page.evaluate(paste, "hello");
  await tab.choose("Space");
  await tab.takeInScreen();
  assert.equal(await tab.notice(), "");
  const game = await pausedGame(tab);
  const isAtWall = game.active.cells.some((/** @type {number[]} */ [x]) => x === 0);
  assert.ok(isAtWall, "the next piece went to the wall too");
});
