// Two friends, each with a browser profile of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, PHONE, SMALL, scenario } from "./harness.js";
import { Fingers, playOut } from "./player.js";
import { COUNTDOWN_MS, until } from "./site.js";

/** Runs in the page. Chromium on Linux has no share sheet, so this stands in for one. */
function fakeShareSheet() {
  navigator.share = async (data) => sessionStorage.setItem("shared", data?.url ?? "");
}

scenario("a challenge is raced by touch with empty storage, and its answer opens", DESKTOP, async (visit) => {
  await visit.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const sender = await visit.open("?mode=marathon&seed=15");
  const game = await playOut(sender, () => sender.press("Space"));
  await sender.choose("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  await sender.shows("Challenge a friend");
  await sender.choose("Enter");
  await sender.says(/Link copied/);
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${visit.url}#challenge=`));

  const friend = await visit.openAsAnother(PHONE, link, fakeShareSheet);
  const fingers = await Fingers.on(friend);
  await friend.shows("Challenge");
  await friend.screenshot("phone-invitation");
  await friend.takeInScreen();
  await fingers.tap([195, 600]);
  await friend.shows("Touch controls");
  await friend.takeInScreen();
  await fingers.tap([195, 340]);
  await friend.shows("Playing");
  await friend.wait(COUNTDOWN_MS);
  await friend.screenshot("phone-race");
  const race = await playOut(friend, () => fingers.drag([200, 400], [200, 640], 100));
  assert.deepEqual(race.board, game.board, "the same pieces, dropped straight, make the same tower");
  await friend.screenshot("phone-race-results");
  await friend.takeInScreen();
  await fingers.tap([66, 752]);
  await friend.shows("Send back");
  await friend.screenshot("phone-send-back");
  await friend.takeInScreen();
  await fingers.tap([195, 590]);
  const shared = () => friend.page.evaluate(() => sessionStorage.getItem("shared"));
  await until("the share sheet", shared);

  const answer = await visit.open(new URL((await shared()) ?? "").hash);
  await answer.shows("An answer");
  await answer.screenshot("answer");
});

scenario("a link from the desktop game opens, and a cut one says why not", SMALL, async (visit) => {
  const link = readFileSync(new URL("../saved/challenges/desktop.txt", import.meta.url), "utf8").trim();
  const fragment = new URL(link).hash;
  const whole = await visit.open(fragment);
  await whole.shows("An answer");
  const cut = await visit.open(fragment.slice(0, -12));
  await cut.says(/damaged or cut short/);
});

scenario("a challenge outlasts a reload, and opens over a lesson", SMALL, async (visit) => {
  const link = readFileSync(new URL("../saved/challenges/web.txt", import.meta.url), "utf8").trim();
  const tab = await visit.open();
  await tab.choose("ArrowDown", "Enter");
  await tab.shows("Train");
  await tab.choose("Enter");
  await tab.shows("Lesson");
  await tab.page.evaluate((fragment) => location.assign(fragment), link.slice(link.indexOf("#")));
  await tab.shows("Challenge");
  await tab.reload();
  await tab.shows("Challenge");
  await tab.choose("Enter");
  await tab.shows("Playing");
  await tab.wait(COUNTDOWN_MS);
  await tab.press("Space");
  await tab.reload();
  await tab.choose("Enter");
  await tab.shows("Playing");
  const { challenge, game } = await tab.savedJson("current-");
  assert.ok(link.endsWith(challenge) && game.inputs.length > 0);
});
