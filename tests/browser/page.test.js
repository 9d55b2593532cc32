// The page around the game: installing, links, and what happens when something is missing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, SMALL, Tab, scenario } from "./harness.js";
import { REPLAY, dropFile, paste } from "./player.js";
import { until } from "./site.js";

scenario("the game installs, and then starts with the server stopped", SMALL, async (visit) => {
  const tab = await visit.open();
  await tab.keptForOffline();
  const session = await visit.context.newCDPSession(tab.page);
  const manifest = await session.send("Page.getAppManifest");
  assert.deepEqual(manifest.errors, []);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await tab.page.close();
  visit.stopServer();
  const offline = await visit.open("?mode=sprint&lang=es&from=elsewhere");
  await offline.shows("En juego");
});

scenario("a progress bar shows how much of the game has come", SMALL, async (visit) => {
  const serve = visit.serve.bind(visit);
  const game = visit.files.get("game.wasm") ?? Buffer.alloc(0);
  const half = Math.floor(game.length / 2);
  let sendTheRest = () => {};
  visit.serve = (request, response) => {
    if (!request.url?.includes("game.wasm")) return serve(request, response);
    response.write(game.subarray(0, half));
    sendTheRest = () => response.end(game.subarray(half));
  };
  const tab = new Tab(await visit.context.newPage());
  await tab.page.goto(visit.url, { waitUntil: "domcontentloaded" });
  const bar = tab.page.getByRole("progressbar");
  await until("half of the bar", async () => Math.abs(Number(await bar.getAttribute("value")) - 0.5) < 0.05);
  await tab.screenshot("loading");
  sendTheRest();
  await tab.shows("Stackwell");
});

scenario("if the game can't be downloaded there is a plain message, and no bar", SMALL, async (visit) => {
  visit.allowsErrors = true;
  visit.files.delete("game.wasm");
  const page = await visit.context.newPage();
  await page.goto(visit.url);
  await page.getByText("Stackwell could not start: game.wasm: HTTP 404").waitFor();
  assert.equal(await page.getByRole("progressbar").count(), 0);
});

scenario("a new release replaces the cached one, and leaves other caches alone", SMALL, async (visit) => {
  const tab = await visit.open();
  await tab.keptForOffline();
  await tab.page.evaluate(async () => {
    await caches.open("another app");
  });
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

scenario("a replay opens from a paste, and from a dropped file in UTF-8 or UTF-16", SMALL, async (visit) => {
  const tab = await visit.open();
  await tab.page.evaluate(paste, REPLAY);
  await tab.shows("Replay");
  for (const file of [Buffer.from(REPLAY), Buffer.from(`\ufeff${REPLAY}`, "utf16le")]) {
    await tab.reload();
    await tab.shows("Stackwell");
    await tab.page.evaluate(dropFile, [...file]);
    await tab.shows("Replay");
  }
});

scenario("a paste with no text gets a notice", SMALL, async (visit) => {
  const tab = await visit.open();
  await tab.page.evaluate(paste, "");
  await until("the notice", async () => (await tab.notice()).includes("the clipboard holds no text"));
});

scenario("a still page draws no frames", SMALL, async (visit) => {
  const tab = await visit.open("?mode=marathon");
  await tab.press("Escape");
  await tab.shows("Paused");
  await sleep(1000);
  const frames = await tab.page.evaluate(async () => {
    let frames = 0;
    window.requestAnimationFrame = () => {
      frames += 1;
      return frames;
    };
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return frames;
  });
  assert.equal(frames, 0);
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

scenario("a browser that doesn't know the policy for WebAssembly, as Safari 15, is told so", SMALL, async (visit) => {
  visit.allowsErrors = true;
  visit.files.set("index.html", Buffer.from(String(visit.files.get("index.html")).replace("'wasm-unsafe-eval'", "")));
  const page = await visit.context.newPage();
  await page.goto(visit.url);
  await page.getByText("Stackwell needs a newer browser").waitFor();
});

/** Runs in the page, and shows in its title how many wake locks are held. */
function countWakeLocks() {
  let held = 0;
  const count = (/** @type {number} */ change) => (document.title = `${(held += change)} held`);
  const request = async () => {
    count(1);
    return { release: () => count(-1) };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

scenario("the screen stays on only while a replay runs", SMALL, async (visit) => {
  await visit.context.addInitScript(countWakeLocks);
  const link = readFileSync(new URL("../saved/v1/link.txt", import.meta.url), "utf8").trim();
  const tab = await visit.open(link.slice(link.indexOf("#")));
  const holds = (/** @type {string} */ title) => until(title, async () => (await tab.page.title()) === title);
  await holds("1 held");
  await tab.choose("Space");
  await holds("0 held");
  await tab.choose("Space");
  await holds("1 held");
  await tab.choose("Escape");
  await holds("0 held");
});

/**
 * Runs in the page, and makes the game panic with no help from the game: it starts a frame inside a frame, where
 * miniquad's state is already borrowed.
 */
function nestFrames() {
  const instantiate = WebAssembly.instantiate;
  /**
   * @param {BufferSource} code
   * @param {{ env: WebAssembly.ModuleImports }} imports
   */
  async function instantiateWithFault(code, imports) {
    // The game calls `pace` at the end of each frame.
    imports.env.pace = () => /** @type {Function} */ (game.instance.exports.frame)();
    const game = await instantiate(code, imports);
    return game;
  }
  Object.assign(WebAssembly, { instantiate: instantiateWithFault });
}

const STOPPED = { en: "Stackwell has stopped", es: "Stackwell se ha detenido" };

for (const [language, words] of Object.entries(STOPPED)) {
  scenario(`a panic puts its message in the console and a notice on the page (${language})`, SMALL, async (visit) => {
    visit.allowsErrors = true;
    await visit.context.addInitScript(nestFrames);
    const page = await visit.context.newPage();
    const logging = page.waitForEvent("console", (message) => message.type() === "error");
    await page.goto(`${visit.url}?lang=${language}`);
    const logged = await logging;
    assert.match(logged.text(), /panicked at .*\.rs:\d+.*already borrowed/s);
    await page.getByText(words).waitFor();
  });
}
