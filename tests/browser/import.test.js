// A league player brings a match from another stacker.

import assert from "node:assert/strict";
import { DESKTOP, scenario } from "./harness.js";
import { dropFile, dropUntil } from "./player.js";
import { until } from "./site.js";

const FRAMES_PER_PIECE = 30;

/**
 * A player's part in a round, in TETR.IO's format. They drop each piece in the middle.
 * @param {string} username
 * @param {boolean} alive
 * @param {number} pieces
 */
function player(username, alive, pieces) {
  const events = [];
  const data = { key: "hardDrop", subframe: 0 };
  for (let piece = 1; piece <= pieces; piece++) {
    const frame = piece * FRAMES_PER_PIECE;
    events.push({ frame, type: "keydown", data }, { frame: frame + 3, type: "keyup", data });
  }
  const options = { version: 19, seed: 1, spinbonuses: "all-mini+", handling: { arr: 2, das: 10, dcd: 0, sdf: 20 } };
  const stats = { piecesplaced: pieces, lines: 0, garbage: { attack: 0, sent: 0, cleared: 0 } };
  return { username, alive, replay: { events, options, results: { stats } } };
}

const MATCH = JSON.stringify({
  gamemode: "league",
  ts: "2026-04-04T18:16:32.409Z",
  replay: { rounds: [[player("Ana", false, 8), player("Ben", true, 3)]] },
});

scenario("a dropped match is claimed, watched and reviewed, and a key moment is retried", DESKTOP, async (visit) => {
  const tab = await visit.open();
  await tab.page.evaluate(dropFile, [...Buffer.from(MATCH)]);
  await tab.shows("Match");
  await tab.screenshot("match");
  await tab.choose("Enter");
  await until("Ana's round to be kept", async () => (await tab.saved("replays/")).length > 0);

  await tab.choose("Enter");
  await tab.shows("This replay");
  await tab.choose("Enter");
  await tab.shows("Replay");
  await tab.wait(2000);
  await tab.screenshot("match-watched");
  await tab.choose("Escape");
  await tab.shows("This replay");

  await tab.choose("ArrowDown", "Enter");
  await tab.shows("Review");
  await tab.screenshot("match-reviewed");
  // The focus starts on the Story tab. From Key moments, the first Enter moves it to Try again.
  await tab.choose("ArrowRight", "Enter", "Enter");
  await tab.shows("Playing");
  const isBackInReview = async () => (await tab.screenName()) === "Review";
  await dropUntil(tab, () => tab.press("Space"), isBackInReview);
  assert.equal((await tab.saved("replays/")).length, 1);
});
