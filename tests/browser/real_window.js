// A browser in a real window on a private X server, played through xdotool. Nothing automates the browser itself,
// since that counts as a press. A script added to the page reports what it announces and saves.

import { execFile, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { readSaves, textsUnder } from "./saves.js";
import { CHROMIUM, NEW_SCREEN_GUARD_MS, Site, TARGET, until } from "./site.js";

const WIDTH = 800;
const HEIGHT = 600;
const START_SECONDS = 120;
/** What the page before the game reports as its screen. */
export const PAGE_BEFORE = "The page before";

/** No first-run pages, and no requests of its own. With no names resolved, it can reach only the test's address. */
const FIREFOX_SETTINGS = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "termsofuse.bypassNotification": true,
  "toolkit.telemetry.enabled": false,
  // The only WebGL here is in software.
  "webgl.force-enabled": true,
};

/** @typedef {(profile: string) => string[]} Browser Readies a profile, and returns the command that opens it. */

/** @type {Browser} */
export function firefox(profile) {
  const lines = Object.entries(FIREFOX_SETTINGS).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  return [process.env.FIREFOX ?? "firefox-esr", "--no-remote", "--profile", profile];
}

/** @type {Browser} */
export function chromium(profile) {
  return [
    CHROMIUM,
    `--user-data-dir=${profile}`,
    "--start-maximized",
    "--no-first-run",
    // As Playwright starts it: CI runs as root, where the sandbox can't.
    "--no-sandbox",
    "--enable-unsafe-swiftshader",
    "--use-angle=swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
}

/**
 * Safari's engine. It keeps its data under the window's home folder, and makes no requests of its own.
 * @type {Browser}
 */
export function webkit() {
  const [program] = execSync("ls /usr/lib/*/webkit2gtk-*/MiniBrowser", { encoding: "utf8" }).split("\n");
  return [program, `--geometry=${WIDTH}x${HEIGHT}`];
}

/** Runs in the page. */
async function keepReporting() {
  const everyMs = 100;
  for (;;) {
    const screen = document.getElementById("spoken")?.textContent?.split("\n")[0];
    const isFullscreen = document.fullscreenElement !== null;
    const body = JSON.stringify({ screen, isFullscreen, saved: await readSaves() });
    // Leaving the page cuts a report short.
    await fetch("report", { method: "POST", body }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, everyMs));
  }
}

export class RealWindow extends Site {
  home = mkdtempSync(join(tmpdir(), "stackwell-browser-"));
  /** @type {NodeJS.ProcessEnv} */
  env = { PATH: process.env.PATH, HOME: this.home, LANG: "en_US.UTF-8" };
  /** @type {import("node:child_process").ChildProcess[]} */
  processes = [];
  /** @type {import("node:child_process").ChildProcess | undefined} */
  browserProcess;
  /** @type {{ screen?: string, isFullscreen?: boolean, saved?: Record<string, string> }} */
  report = {};

  constructor() {
    super();
    const reporter = '<script src="reporter.js"></script>';
    const pageBefore = `<a id="spoken" href="./" style="position: fixed; inset: 0">${PAGE_BEFORE}</a>`;
    this.files.set("reporter.js", Buffer.from(`${readSaves}\n(${keepReporting})();`));
    this.files.set("index.html", Buffer.from(this.files.get("index.html") + reporter));
    this.files.set("before.html", Buffer.from(pageBefore + reporter));
  }

  /** @type {Site["serve"]} */
  async serve(request, response) {
    if (request.method !== "POST") return super.serve(request, response);
    this.report = /** @type {object} */ (await json(request).catch(() => this.report));
    response.writeHead(204).end();
  }

  /**
   * Starts a program, which is stopped with the window.
   * @param {string[]} command
   */
  async spawn(...[program, ...args]) {
    const child = spawn(program, args, { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn");
    this.processes.push(child);
    return child;
  }

  /**
   * Runs a program to its end.
   * @param {string} program
   * @param {string[]} args
   */
  run(program, ...args) {
    return promisify(execFile)(program, args, { env: this.env });
  }

  async startDisplay() {
    const display = await this.spawn("Xvfb", "-displayfd", "1", "-screen", "0", `${WIDTH}x${HEIGHT}x24`, "-nolisten", "tcp");
    const [number] = await once(display.stdout, "data");
    this.env.DISPLAY = `:${String(number).trim()}`;
    await this.spawn("openbox");
  }

  /**
   * Opens the page before the game, and follows its link.
   * @param {Browser} browser
   */
  async open(browser) {
    await this.startServer();
    await this.startDisplay();
    await this.startBrowser(browser);
  }

  /**
   * Ends the browser, and starts it again on the same profile.
   * @param {Browser} browser
   */
  async restart(browser) {
    if (this.browserProcess?.kill()) await once(this.browserProcess, "exit");
    this.report = {};
    await this.startBrowser(browser);
  }

  /** @param {Browser} browser */
  async startBrowser(browser) {
    const profile = join(this.home, "profile");
    mkdirSync(profile, { recursive: true });
    this.browserProcess = await this.spawn(...browser(profile), `${this.url}before.html`);
    await this.shows(PAGE_BEFORE, START_SECONDS);
    // A browser that is still starting drops clicks.
    const followLink = async () => {
      if (this.report.screen === PAGE_BEFORE) await this.click(WIDTH / 10, HEIGHT * 0.7);
      await sleep(1000);
      return this.report.screen === "Stackwell";
    };
    await until("the title", followLink, START_SECONDS);
  }

  async close() {
    for (const child of this.processes.reverse()) {
      if (child.kill()) await once(child, "exit");
    }
    this.stopServer();
    rmSync(this.home, { recursive: true, maxRetries: 10 });
  }

  /** @param {string} screen */
  shows(screen, seconds = 30) {
    return until(screen, async () => this.report.screen === screen, seconds);
  }

  /**
   * Presses a key, once a person would have taken in the screen.
   * @param {string} key By X's name for it.
   */
  async press(key) {
    await sleep(NEW_SCREEN_GUARD_MS);
    await this.run("xdotool", "key", key);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  async click(x, y) {
    await sleep(NEW_SCREEN_GUARD_MS);
    await this.run("xdotool", "mousemove", String(x), String(y), "click", "1");
  }

  /**
   * Copies text in another program, and presses Ctrl+V.
   * @param {string} text
   */
  async paste(text) {
    const file = join(this.home, "copied.txt");
    writeFileSync(file, text);
    await this.spawn("xclip", "-quiet", "-selection", "clipboard", file);
    await this.press("ctrl+v");
  }

  /**
   * The saved texts whose names start with `prefix`.
   * @param {string} prefix
   */
  saved(prefix) {
    return textsUnder(this.report.saved ?? {}, prefix);
  }

  /** @param {string} name */
  async screenshot(name) {
    const folder = join(TARGET, "screenshots");
    mkdirSync(folder, { recursive: true });
    await this.run("import", "-window", "root", join(folder, `${name}.png`));
  }
}

/**
 * A test that starts at the title.
 * @param {string} name
 * @param {Browser} browser
 * @param {(window: RealWindow) => Promise<void>} body
 */
export function windowScenario(name, browser, body) {
  test(name, { timeout: 400_000 }, async () => {
    const window = new RealWindow();
    try {
      await window.open(browser);
      await body(window);
    } catch (error) {
      // There may be no display to photograph, and that must not hide the first error.
      await window.screenshot(`failed: ${name}`).catch(() => {});
      throw error;
    } finally {
      await window.close();
    }
  });
}
