// Serves target/web/ from a sub-folder on localhost, and drives it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const TARGET = fileURLToPath(new URL("../../target", import.meta.url));
const FOLDER = "/games/stackwell/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png" };

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});
after(() => browser.close());

/**
 * Runs in the page. Software WebGL on a busy machine can take over a second for a frame, at which the game rightly
 * pauses. This takes such stalls out of the page's clock.
 */
function steadyClock() {
  const realNow = performance.now.bind(performance);
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")?.get;
  let [last, lost] = [0, 0];
  performance.now = () => {
    lost += Math.max(0, realNow() - lost - last - 450);
    return (last = realNow() - lost);
  };
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return realStamp?.call(this) - lost;
    },
  });
}

/** One player's browser profile, and the server that it visits. */
export class Visit {
  files = new Map(readdirSync(join(TARGET, "web")).map((name) => [name, readFileSync(join(TARGET, "web", name))]));
  server = createServer((request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname;
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : "";
    const body = this.files.get(name);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  url = "";

  /** @param {import("playwright-core").BrowserContext} context */
  constructor(context) {
    this.context = context;
    /** Rejects at the first console error, uncaught exception or request to another host. */
    this.fault = new Promise((_, fail) => {
      context.on("console", (message) => message.type() === "error" && fail(new Error(message.text())));
      context.on("weberror", (thrown) => fail(thrown.error()));
      context.on("request", (request) => request.url().startsWith(this.url) || fail(new Error(`fetched ${request.url()}`)));
    });
  }

  async startServer() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
  }

  stopServer() {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Opens the game in a new tab, and waits for its first frame. */
  async open(query = "") {
    const tab = new Tab(await this.context.newPage());
    await tab.page.goto(this.url + query);
    await tab.started();
    return tab;
  }
}

export class Tab {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  async started() {
    await this.page.locator("#notice").waitFor({ state: "hidden" });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** The name of the screen, which is the first line of what the game tells screen readers. */
  async spoken() {
    return ((await this.page.locator("#spoken").textContent()) ?? "").split("\n")[0];
  }

  /** The second line. */
  async notice() {
    return ((await this.page.locator("#spoken").textContent()) ?? "").split("\n")[1] ?? "";
  }

  /** @param {string} screen */
  async shows(screen) {
    await until(screen, async () => (await this.spoken()) === screen).catch(async (error) => {
      throw new Error(`${error.message}; the screen is "${await this.spoken()}"`);
    });
  }

  /**
   * Waits by the page's clock, and for a frame.
   * @param {number} ms
   */
  async wait(ms) {
    await this.page.evaluate(async (ms) => {
      for (const end = performance.now() + ms; performance.now() < end; ) await new Promise(requestAnimationFrame);
    }, ms);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * The saved texts whose names start with `prefix`.
   * @param {string} prefix
   */
  async saved(prefix) {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    return entries.filter(([key]) => key.startsWith(`stackwell/${prefix}`)).map(([, text]) => String(text));
  }

  /** @param {string} name */
  async screenshot(name) {
    await this.page.screenshot({ path: join(TARGET, "screenshots", `web-${name}.png`) });
  }
}

/**
 * A test that also fails on any fault.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(visit: Visit) => Promise<void>} body
 */
export function scenario(name, device, body) {
  test(name, { timeout: 240_000 }, async () => {
    const visit = new Visit(await browser.newContext({ locale: "en-US", ...device }));
    await visit.context.addInitScript(steadyClock);
    await visit.startServer();
    try {
      await Promise.race([body(visit), visit.fault]);
    } catch (error) {
      await visit.context.pages().at(-1)?.screenshot({ path: join(TARGET, "screenshots", `failed: ${name}.png`) }).catch(() => {});
      throw error;
    } finally {
      await visit.context.close();
      visit.stopServer();
    }
  });
}

/**
 * @param {string} what
 * @param {() => Promise<unknown>} holds
 */
export async function until(what, holds, seconds = 30) {
  const deadline = Date.now() + seconds * 1000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `timed out waiting for ${what}`);
    await sleep(50);
  }
}

/**
 * Plays a replay with the desktop binary, which fails unless the inputs lead to the saved result.
 * @param {string} replay
 */
export function verify(replay) {
  const binary = process.env.STACKWELL ?? join(TARGET, "release/stackwell");
  return JSON.parse(execFileSync(binary, ["verify", "-"], { input: replay, encoding: "utf8" }));
}
