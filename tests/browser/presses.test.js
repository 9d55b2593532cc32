// What a browser allows only at a press: the clipboard, files and full screen. Chromium is made as strict as Safari.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { SMALL, scenario } from "./harness.js";
import { playOut } from "./player.js";
import { until, verify } from "./site.js";

/** @typedef {import("./harness.js").Tab} Tab */
/** @typedef {import("./harness.js").Visit} Visit */

/** Runs in the page. Each of these calls then throws unless a real key or pointer event is being handled. */
function allowOnlyInPress() {
  /** @type {[any, string][]} */
  const calls = [
    [globalThis.Clipboard?.prototype ?? {}, "writeText"],
    [globalThis.Clipboard?.prototype ?? {}, "readText"],
    [Document.prototype, "execCommand"],
    [HTMLElement.prototype, "click"],
    [Element.prototype, "requestFullscreen"],
  ];
  for (const [owner, name] of calls) {
    const call = owner[name];
    owner[name] = function (/** @type {unknown[]} */ ...args) {
      const isInPress = window.event?.isTrusted && ["keydown", "pointerup"].includes(window.event.type);
      if (!isInPress) throw new DOMException(`${name} came outside a press`, "NotAllowedError");
      return call.apply(this, args);
    };
  }
}

/**
 * Plays a game, and stops on its page under My games with Copy link in focus.
 * @param {Visit} visit
 */
async function openOwnReplay(visit) {
  await visit.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await visit.open("?mode=marathon");
  // Playwright takes a while to start catching file pickers, and misses any that opens before then.
  tab.page.on("filechooser", () => {});
  const game = await playOut(tab, () => tab.press("Space"));
  await tab.reload();
  await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await tab.shows("My games");
  await tab.choose("Enter", "ArrowDown", "Enter");
  await tab.choose("ArrowDown", "ArrowDown", "ArrowDown");
  return { tab, game };
}

// A notice keeps the screen moving, so the download and the picker are asked for between animation frames.
scenario("a game leaves as a link and as a file, and comes back from each", SMALL, async (visit) => {
  await visit.context.addInitScript(allowOnlyInPress);
  const { tab, game } = await openOwnReplay(visit);
  await tab.press("Enter");
  await tab.says(/^Link copied/);
  const downloading = tab.page.waitForEvent("download");
  await tab.press("ArrowDown", "Enter");
  const download = await downloading;
  assert.deepEqual(verify(await readFile(await download.path(), "utf8")), game);

  const picking = tab.page.waitForEvent("filechooser");
  await tab.press("Escape");
  await tab.choose("ArrowDown", "Enter");
  const picker = await picking;
  await picker.setFiles(await download.path());
  await tab.shows("Replay");

  const link = await readClipboard(visit);
  assert.deepEqual(verify(link), game);
  const linked = await visit.open(link.slice(visit.url.length));
  await linked.shows("Replay");
});

/**
 * By a real paste, on a page of its own.
 * @param {Visit} visit
 */
async function readClipboard(visit) {
  const page = await visit.context.newPage();
  await page.setContent("<textarea></textarea>");
  await page.locator("textarea").press("ControlOrMeta+v");
  return page.locator("textarea").inputValue();
}

scenario("a page served without HTTPS copies too", SMALL, async (visit) => {
  await visit.context.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const { tab, game } = await openOwnReplay(visit);
  await tab.press("Enter");
  await tab.says(/^Link copied/);
  assert.deepEqual(verify(await readClipboard(visit)), game);
});

/** Runs in the page. */
function refuseCopies() {
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  document.execCommand = () => false;
}

scenario("a refused copy says so each time, and never that it was copied", SMALL, async (visit) => {
  const { tab } = await openOwnReplay(visit);
  await tab.page.evaluate(refuseCopies);
  for (let attempt = 0; attempt < 2; attempt++) {
    await until("no notice", async () => (await tab.notice()) === "");
    await tab.press("Enter");
    assert.doesNotMatch(await tab.notice(), /Link copied/);
    await tab.says(/^Not copied/);
  }
});

scenario("Ctrl+C copies a fumen in a running game, and the pause menu pastes it", SMALL, async (visit) => {
  await visit.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.context.addInitScript(allowOnlyInPress);
  const tab = await visit.open("?mode=practice");
  await tab.choose("Space", "Control+c");
  await tab.says(/^Copied as a fumen/);
  await tab.press("Escape");
  await tab.shows("Paused");
  await tab.choose("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await tab.shows("Playing");
});

/** Runs in the page. */
function chooseFullscreen() {
  if (location.host) localStorage["stackwell/settings.json"] ??= '{"version": 1, "fullscreen": true}';
}

/** @param {Tab} tab */
function isFullscreen(tab) {
  return tab.page.evaluate(() => document.fullscreenElement !== null);
}

/** @param {Tab} tab */
async function isFullscreenChosen(tab) {
  const settings = await tab.savedJson("settings.json");
  return settings.fullscreen;
}

scenario("full screen comes back at the first press after a reload, until the player leaves it", SMALL, async (visit) => {
  await visit.context.addInitScript(chooseFullscreen);
  await visit.context.addInitScript(allowOnlyInPress);
  const tab = await visit.open();
  for (const press of [() => tab.page.mouse.click(5, 5), () => tab.press("Enter")]) {
    await tab.reload();
    await tab.takeInScreen();
    assert.ok(await isFullscreenChosen(tab));
    assert.ok(!(await isFullscreen(tab)));
    await press();
    await until("full screen", () => isFullscreen(tab));
  }
  await tab.shows("Playing");
  // As the browser does at Escape, which a headless one doesn't hear.
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.shows("Paused");
  assert.ok(!(await isFullscreenChosen(tab)));
  await tab.choose("Enter");
  await tab.takeInScreen();
  assert.ok(!(await isFullscreen(tab)));
});

scenario("a full screen that the browser refuses at a press turns the setting off", SMALL, async (visit) => {
  await visit.context.addInitScript(chooseFullscreen);
  await visit.context.addInitScript(() => Object.assign(Element.prototype, { requestFullscreen: undefined }));
  const tab = await visit.open();
  await tab.press("ArrowDown");
  await until("the setting", async () => !(await isFullscreenChosen(tab)));
});
