// Friends in one room: Chromium by touch, Firefox by keys, the desktop game through TLS, and a watcher.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, SMALL, scenario } from "./harness.js";
import { Fingers } from "./player.js";
import { RealWindow, firefox } from "./real_window.js";
import { passSocketsOn, startCaddy, startRelay } from "./relay.js";
import { BINARY, until, verify } from "./site.js";

/** @typedef {import("./harness.js").Tab} Tab */

/** Four games share the machine, so the phone's screen has few pixels. */
const PLAIN_PHONE = { ...PHONE, deviceScaleFactor: 1 };
/** @type {Record<string, import("./player.js").Point>} */
const PLACES = {
  online: [290, 752],
  openRoom: [195, 414],
  gestures: [195, 340],
  fewerRounds: [222, 452],
  ready: [195, 815],
};

/**
 * Opens a room for one round by touch, and returns its code and a way to tap.
 * @param {Tab} tab
 */
async function openRoom(tab) {
  const fingers = await Fingers.on(tab);
  const tap = async (/** @type {string} */ place) => {
    await tab.takeInScreen();
    await fingers.tap(PLACES[place]);
  };
  for (const [place, screen] of [["online", "Online"], ["openRoom", "Touch controls"], ["gestures", "Room"]]) {
    await tap(place);
    await tab.shows(screen);
  }
  await tab.screenshot("room-new");
  await tap("fewerRounds");
  const seat = await tab.page.evaluate(() => sessionStorage.getItem("stackwell seat"));
  return { code: String(seat).split(" ")[1], tap, flick: () => fingers.drag([200, 500], [200, 740], 100) };
}

/**
 * @param {RealWindow} desktop
 * @param {string} link
 */
async function joinFromDesktop(desktop, link) {
  await desktop.spawn(BINARY, "--data-dir", desktop.home);
  await desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Stackwell$");
  await sleep(3000);
  await desktop.paste(link);
  await sleep(2000);
  await desktop.press("Return");
}

/**
 * @param {RealWindow} window
 * @param {string} code
 */
async function joinByCode(window, code) {
  for (const key of ["Down", "Down", "Right", "Return"]) await window.press(key);
  await window.shows("Online");
  for (const key of ["Down", "Return"]) await window.press(key);
  await window.shows("Enter a code");
  await window.press(code[0].toLowerCase());
  await window.run("xdotool", "type", "--delay", "100", code.slice(1).toLowerCase());
  await window.press("Return");
  await window.shows("Room");
}

/** @param {RealWindow} desktop */
function replaysOn(desktop) {
  const folder = join(desktop.home, "replays");
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
}

/**
 * What each player's replay of the round with this seed says of their own well and of their rival's.
 * @param {string[][]} replaysByPlayer
 * @param {number} seed
 */
function endings(replaysByPlayer, seed) {
  return replaysByPlayer.map((replays) => {
    const replay = replays.find((text) => JSON.parse(text).seed === seed);
    return verify(replay ?? "");
  });
}

scenario("three friends play a match and a rematch, through a reload, while a fourth watches", SMALL, async (visit) => {
  const desktop = new RealWindow();
  const fox = new RealWindow();
  try {
    const relay = await startRelay(desktop);
    const secureRelay = await startCaddy(desktop, relay);
    passSocketsOn(fox, relay);
    await fox.open(firefox);
    await desktop.startDisplay();
    const phone = await visit.openAsAnother(PLAIN_PHONE, relay, () => {});
    const { code, tap, flick } = await openRoom(phone);
    await joinByCode(fox, code);
    await joinFromDesktop(desktop, `${secureRelay}#room=${code}`);
    const watcher = await visit.openAsAnother(SMALL, `${relay}#room=${code}`, () => {});
    await watcher.shows("Invitation");
    const screenshots = async (/** @type {string} */ name) => {
      await phone.screenshot(`room-${name}-phone`);
      await watcher.screenshot(`room-${name}-watcher`);
      await fox.screenshot(`room-${name}-firefox`);
      await desktop.screenshot(`room-${name}-desktop`);
    };
    const getReady = async () => {
      await tap("ready");
      await fox.press("Return");
      await desktop.press("Return");
      await phone.shows("Playing");
      await fox.shows("Playing");
      await sleep(3000);
    };
    await screenshots("lobby");

    // The phone and Firefox drop pieces until they are out, so the desktop wins.
    await getReady();
    await watcher.choose("Enter");
    await watcher.shows("Watching");
    await Promise.all([flick(), fox.press("space"), desktop.press("space")]);
    await phone.reload();
    await phone.shows("Playing");
    await screenshots("round");
    await until("the match to end", async () => {
      await Promise.all([flick(), fox.run("xdotool", "key", "space"), sleep(200)]);
      return (await phone.saved("replays/")).length === 1;
    }, 90);
    await Promise.all([phone.shows("Room"), fox.shows("Room"), watcher.shows("Room")]);
    await screenshots("result");

    // The watcher goes, and in the rematch Firefox wins.
    await watcher.choose("Escape");
    await getReady();
    await until("the rematch to end", async () => {
      await Promise.all([flick(), desktop.run("xdotool", "key", "space"), sleep(200)]);
      return (await phone.saved("replays/")).length === 2;
    }, 90);
    await until("the other replays", async () => fox.saved("replays/").length === 2 && replaysOn(desktop).length === 2);

    const replays = [await phone.saved("replays/"), fox.saved("replays/"), replaysOn(desktop)];
    const [first, second] = replays[0].map((text) => JSON.parse(text)).sort((a, b) => a.date - b.date);
    const outcomes = (/** @type {number} */ seed) => endings(replays, seed).map((ending) => ending.outcome);
    assert.deepEqual(outcomes(first.seed), ["topped_out", "topped_out", "finished"]);
    assert.deepEqual(outcomes(second.seed), ["topped_out", "finished", "topped_out"]);
    assert.ok(endings(replays, first.seed)[0].pieces >= 8, "the phone played on after its reload");
  } finally {
    await fox.close();
    await desktop.close();
  }
});

scenario("a hidden tab's well plays on, and a site with no relay says so", PLAIN_PHONE, async (visit) => {
  const host = new RealWindow();
  try {
    visit.allowsErrors = true;
    const lonely = await visit.open("#room=BCDFGH");
    await lonely.shows("Invitation");
    await lonely.choose("Enter");
    await lonely.shows("Not connected");
    await lonely.page.close();

    const relay = await startRelay(host);
    const phone = await visit.openAsAnother(PLAIN_PHONE, relay, () => {});
    const { code, tap } = await openRoom(phone);
    await host.spawn(BINARY, "join", `${relay}#room=${code}`, "--bot", "8", "--data-dir", host.home);
    await tap("ready");
    await phone.shows("Playing");
    // A browser that is being driven never hides a tab, so the page is made to behave as a hidden one does.
    await phone.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      window.requestAnimationFrame = () => 1;
    });
    await until("the round to end", async () => (await phone.saved("replays/")).length === 1, 150);
    const ending = verify((await phone.saved("replays/"))[0]);
    assert.equal(ending.outcome, "topped_out");
    assert.ok(ending.time_ms > 15_000 && ending.pieces > 0, "it was buried, and did not forfeit");
  } finally {
    await host.close();
  }
});
