// Drives the site in headless Chromium.

import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { exportOf, readSaves, textsUnder } from "./saves.js";
import { CHROMIUM, NEW_SCREEN_GUARD_MS, Site, TARGET, until } from "./site.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** A screen that is cheap to draw. Reduced motion keeps the title still. */
export const SMALL = /** @type {const} */ ({ viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath: CHROMIUM,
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
  const longestStepMs = 450;
  let lastMs = 0;
  let lostMs = 0;
  performance.now = () => {
    const stepMs = realNow() - lostMs - lastMs;
    if (stepMs > longestStepMs) lostMs += stepMs - longestStepMs;
    lastMs = realNow() - lostMs;
    return lastMs;
  };
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return realStamp?.call(this) - lostMs;
    },
  });
}

/** One player's browser profile, and the server that it visits. */
export class Visit extends Site {
  /** Set by a test in which console errors and uncaught exceptions are meant to happen. */
  allowsErrors = false;

  /** @param {import("playwright-core").BrowserContext} context */
  constructor(context) {
    super();
    this.context = context;
    /** Rejects at the first console error, uncaught exception or request to another host. */
    this.fault = new Promise((_, fail) => {
      context.on("console", (message) => {
        if (message.type() === "error" && !this.allowsErrors) fail(new Error(message.text()));
      });
      context.on("weberror", (thrown) => {
        if (!this.allowsErrors) fail(thrown.error());
      });
      context.on("request", (request) => {
        if (!request.url().startsWith(this.url)) fail(new Error(`fetched ${request.url()}`));
      });
    });
  }

  /** Opens the game in a new tab, and waits for its first frame. */
  async open(query = "") {
    const tab = new Tab(await this.context.newPage());
    await tab.page.goto(this.url + query);
    await tab.started();
    return tab;
  }

  /**
   * Opens a link in another profile, with empty storage. It closes with this one.
   * @param {import("playwright-core").BrowserContextOptions} device
   * @param {string} link
   * @param {() => void} prepare Runs in the page, before the game.
   */
  async openAsAnother(device, link, prepare) {
    const context = await browser.newContext({ locale: "en-US", ...device });
    this.context.on("close", () => context.close());
    await context.addInitScript(steadyClock);
    await context.addInitScript(prepare);
    const tab = new Tab(await context.newPage());
    await tab.page.goto(link);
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

  /** Waits until the service worker has cached the site and taken charge of the page. */
  async keptForOffline() {
    await until("the offline copy", () => this.page.evaluate(() => navigator.serviceWorker.controller !== null));
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** What the game tells screen readers: the name of the screen, and then any notice. */
  async spokenLines() {
    const text = await this.page.locator("#spoken").textContent();
    return (text ?? "").split("\n");
  }

  async screenName() {
    const lines = await this.spokenLines();
    return lines[0];
  }

  async notice() {
    const lines = await this.spokenLines();
    return lines[1] ?? "";
  }

  /** @param {string} screen */
  async shows(screen) {
    try {
      await until(screen, async () => (await this.screenName()) === screen);
    } catch (cause) {
      throw new Error(`the screen is "${await this.screenName()}", not "${screen}"`, { cause });
    }
  }

  /**
   * Waits by the page's clock, and for a frame.
   * @param {number} ms
   */
  async wait(ms) {
    await this.page.evaluate(async (ms) => {
      const end = performance.now() + ms;
      while (performance.now() < end) {
        await new Promise(requestAnimationFrame);
      }
    }, ms);
  }

  /** Waits as a person would. A new screen ignores presses at first, since they were meant for the last. */
  async takeInScreen() {
    await this.wait(NEW_SCREEN_GUARD_MS);
  }

  /**
   * Presses keys on a screen that has just appeared.
   * @param {string[]} keys
   */
  async choose(...keys) {
    await this.takeInScreen();
    await this.press(...keys);
  }

  /** @param {RegExp} words */
  async says(words) {
    await until(`a notice like ${words}`, async () => words.test(await this.notice()));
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
    return textsUnder(await this.page.evaluate(readSaves), prefix);
  }

  /** All that is saved, in the form of an export. */
  async exported() {
    return exportOf(await this.page.evaluate(readSaves));
  }

  /**
   * The saved file whose name starts so, parsed.
   * @param {string} name
   */
  async savedJson(name) {
    const [text] = await this.saved(name);
    return JSON.parse(text);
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
      const lastPage = visit.context.pages().at(-1);
      const path = join(TARGET, "screenshots", `failed: ${name}.png`);
      // A page that has crashed can't be photographed, and that must not hide the first error.
      await lastPage?.screenshot({ path }).catch(() => {});
      throw error;
    } finally {
      await visit.context.close();
      visit.stopServer();
    }
  });
}
