// Music and effects, by what reaches the browser's output.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { SMALL, scenario } from "./harness.js";
import { until } from "./site.js";

/** @typedef {import("./harness.js").Tab} Tab */
/** @typedef {{ frames: number, source?: AudioNode, analyser?: AnalyserNode }} Probe */

/** Runs in the page. It listens to whatever is joined to the output, and counts animation frames. */
function addProbe() {
  /** @type {Probe} */
  const probe = { frames: 0 };
  const { connect } = AudioNode.prototype;
  const requestFrame = requestAnimationFrame;
  Object.assign(AudioNode.prototype, {
    /** @this {AudioNode} @param {AudioNode} destination */
    connect(destination) {
      probe.source = this;
      probe.analyser = new AnalyserNode(this.context, { fftSize: 32768 });
      Reflect.apply(connect, this, [probe.analyser]);
      return Reflect.apply(connect, this, [destination]);
    },
  });
  Object.assign(window, {
    probe,
    requestAnimationFrame(/** @type {FrameRequestCallback} */ callback) {
      probe.frames += 1;
      return requestFrame(callback);
    },
  });
}

/** @param {Tab} tab */
function listen(tab) {
  return tab.page.evaluate(() => {
    const { frames, source, analyser } = /** @type {Probe} */ (Reflect.get(window, "probe"));
    const samples = new Float32Array(analyser?.fftSize ?? 0);
    analyser?.getFloatTimeDomainData(samples);
    const peak = samples.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
    return { frames, peak, node: source?.constructor.name, state: source?.context.state };
  });
}

/** @param {Tab} tab */
async function hearsSound(tab) {
  await until("sound", async () => {
    const { state, peak } = await listen(tab);
    return state === "running" && peak > 0.01;
  });
}

/** @param {Tab} tab */
async function rests(tab) {
  await until("the output to rest", async () => (await listen(tab)).state === "suspended");
}

/** @param {Tab} tab */
async function checkMenuMusic(tab) {
  await tab.choose("ArrowDown");
  await hearsSound(tab);
  // The press's own sound and movement are over by then.
  await sleep(3000);
  const before = await listen(tab);
  await sleep(1500);
  const after = await listen(tab);
  assert.equal(after.frames, before.frames);
  assert.ok(after.peak > 0.01 && after.peak !== before.peak);

  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
  await rests(tab);
  assert.ok((await listen(tab)).peak < 0.0001);
  await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
  await hearsSound(tab);
}

scenario("music plays on the audio thread with no frames, and rests while the page is left", SMALL, async (visit) => {
  await visit.context.addInitScript(addProbe);
  const tab = await visit.open();
  await checkMenuMusic(tab);
  assert.equal((await listen(tab)).node, "AudioWorkletNode");
});

scenario("without worklets, music plays on the page's thread", SMALL, async (visit) => {
  await visit.context.addInitScript(addProbe);
  await visit.context.addInitScript(() => Reflect.deleteProperty(BaseAudioContext.prototype, "audioWorklet"));
  const tab = await visit.open();
  await checkMenuMusic(tab);
  assert.equal((await listen(tab)).node, "ScriptProcessorNode");
});

scenario("offline, the worklet still starts", SMALL, async (visit) => {
  await visit.context.addInitScript(addProbe);
  const tab = await visit.open();
  await until("the offline copy", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  visit.stopServer();
  await tab.reload();
  await tab.choose("ArrowDown");
  await hearsSound(tab);
  assert.equal((await listen(tab)).node, "AudioWorkletNode");
});

scenario("with music off the output rests, and an effect wakes it", SMALL, async (visit) => {
  await visit.context.addInitScript(addProbe);
  await visit.context.addInitScript(() => {
    // It also runs on the blank page of a new tab, which has no storage.
    if (location.host) localStorage.setItem("stackwell/settings.json", '{"music_volume": 0}');
  });
  const tab = await visit.open("?mode=practice");
  await tab.choose("ArrowLeft");
  await rests(tab);
  await until("a drop to be heard", async () => {
    await tab.press("Space");
    await sleep(300);
    return (await listen(tab)).peak > 0.05;
  });
  await rests(tab);
});
