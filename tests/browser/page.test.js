// The page around the game: installing, storage, links, and what happens when something is missing.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, scenario, until, verify } from "./harness.js";
import { dropUntil, playOut } from "./player.js";

/** @typedef {import("./harness.js").Tab} Tab */

/** Cheap to draw, and with a still title. */
const SMALL = /** @type {const} */ ({ viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });
const REPLAY = '{"mode": "sprint", "inputs": [[100, "+hard_drop"], [150, "-hard_drop"]], "end_ms": 60000}';

/** @param {Tab} tab */
const cached = (tab) => until("the offline copy", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));

scenario("the game installs, and then starts with the server stopped", SMALL, async (visit) => {
  const tab = await visit.open();
  await cached(tab);
  const session = await visit.context.newCDPSession(tab.page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await tab.page.close();
  visit.stopServer();
  await (await visit.open("?mode=sprint&lang=es&from=elsewhere")).shows("En juego");
});

scenario("a new release replaces the cached one, and leaves other caches alone", SMALL, async (visit) => {
  const tab = await visit.open();
  await cached(tab);
  await tab.page.evaluate(async () => void (await caches.open("another app")));
  const release = /game\.js\?(\d+)/.exec(String(visit.files.get("index.html")))?.[1] ?? "";
  for (const name of ["index.html", "game.js", "worker.js"]) {
    const text = String(visit.files.get(name)).replaceAll(release, "2").replace("<title>Stackwell", "<title>Next");
    visit.files.set(name, Buffer.from(text));
  }
  await tab.page.reload();
  await tab.page.waitForFunction(() => document.title === "Next", null, { timeout: 120_000 });
  await tab.started();
  assert.deepEqual(await tab.page.evaluate(() => caches.keys()), ["another app", `stackwell ${visit.url} 2`]);
  visit.stopServer();
  await tab.reload();
  assert.equal(await tab.page.title(), "Next");
});

scenario("two tabs keep each other's records", SMALL, async (visit) => {
  const tabs = [await visit.open(), await visit.open()];
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.press("Enter");
    await playOut(tab, () => tab.press("Space"));
  }
  assert.equal(JSON.parse((await tabs[0].saved("records.json"))[0]).games.length, 2);
});

const SPOILERS = {
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
  full: () => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // Try a smaller piece.
      }
    }
  },
};

for (const [state, spoil] of Object.entries(SPOILERS)) {
  scenario(`${state} storage costs a notice, not the game`, SMALL, async (visit) => {
    await visit.context.addInitScript(spoil);
    const tab = await visit.open("?mode=marathon");
    await until("the notice", async () => (await tab.notice()).includes(`storage is ${state}`));
    await tab.screenshot(`storage-${state}`);
    await dropUntil(tab, () => tab.press("Space"), async () => (await tab.spoken()) === "Results");
  });
}

scenario("a game leaves as a link and as a file, and comes back from each", SMALL, async (visit) => {
  await visit.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await visit.open("?mode=marathon");
  // Playwright takes a while to start catching file pickers, and misses any that opens before then.
  tab.page.on("filechooser", () => {});
  const game = await playOut(tab, () => tab.press("Space"));
  await tab.page.goto(visit.url);
  await tab.started();
  await tab.press("ArrowDown", "ArrowDown", "ArrowRight", "Enter");
  await tab.shows("Replays");
  await tab.press("ArrowDown", "ArrowDown", "Enter", "ArrowDown", "ArrowDown", "Enter");
  await until("the link", async () => (await tab.notice()) === "Link copied.");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("ArrowDown", "Enter")]);
  assert.deepEqual(verify(await readFile(await download.path(), "utf8")), game);
  assert.deepEqual(verify(link), game);

  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Escape", "ArrowUp", "ArrowUp", "Enter")]);
  await picker.setFiles(await download.path());
  await tab.shows("Replay");
  await (await visit.open(link.slice(visit.url.length))).shows("Replay");
});

scenario("a replay opens from a paste and from a dropped file", SMALL, async (visit) => {
  const tab = await visit.open();
  for (const kind of ["paste", "drop"]) {
    await tab.page.evaluate(([kind, text]) => {
      const data = new DataTransfer();
      data.setData("text", text);
      data.items.add(new File([text], "game.json"));
      dispatchEvent(kind === "drop" ? new DragEvent(kind, { dataTransfer: data }) : new ClipboardEvent(kind, { clipboardData: data }));
    }, [kind, REPLAY]);
    await tab.shows("Replay");
    await tab.reload();
    await tab.shows("Stackwell");
  }
});

scenario("a still page draws no frames", SMALL, async (visit) => {
  const tab = await visit.open("?mode=marathon");
  await tab.press("Escape");
  await tab.shows("Paused");
  await sleep(1000);
  const frames = await tab.page.evaluate(async () => {
    let frames = 0;
    window.requestAnimationFrame = () => ++frames;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return frames;
  });
  assert.equal(frames, 0);
});

scenario("a full screen that the browser refuses turns the setting off", SMALL, async (visit) => {
  await visit.context.addInitScript(() => {
    if (location.host) localStorage["stackwell/settings.json"] = '{"version": 1, "fullscreen": true}';
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("no press came first"));
  });
  const tab = await visit.open();
  await until("the setting", async () => JSON.parse((await tab.saved("settings.json"))[0]).fullscreen === false);
});

scenario("the canvas has a pixel for each of the screen's", { ...DESKTOP, deviceScaleFactor: 1.25 }, async (visit) => {
  const { page } = await visit.open();
  const size = await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => [canvas.width, canvas.height]);
  assert.deepEqual(size, [1600, 900]);
});

scenario("a wrong address still opens the game, and says why", SMALL, async (visit) => {
  const tab = await visit.open("?mode=nonsense");
  await tab.shows("Stackwell");
  assert.match(await tab.notice(), /nonsense/);
});

scenario("without WebGL there is a plain message", SMALL, async (visit) => {
  await visit.context.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  const page = await visit.context.newPage();
  await page.goto(visit.url);
  await page.getByText("Stackwell needs WebGL").waitFor();
});
