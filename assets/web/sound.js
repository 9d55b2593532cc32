// Passes the game's sound commands to its engine, which runs on the audio thread: see sound-worklet.js.

/** The sound engine's sample rate. The browser converts it to the device's. */
const SAMPLE_RATE = 48000;
/** A running context costs CPU even in silence. */
const REST_AFTER_MS = 3000;
/** Effects held back for longer are dropped, or they would all start together. */
const LATEST_START_MS = 150;
/** The number of frames that the engine renders at a time. */
const QUANTUM_FRAMES = 128;
/** On the page's thread, a buffer must outlast a slow frame. */
const PAGE_THREAD_FRAMES = 2048;

/** @type {AudioContext | undefined} */
let audio;
/** @type {((command: bigint) => void) | undefined} */
let tellEngine;
/** @type {bigint | undefined} */
let latestMix;
let commandsSent = 0;
let isEngineSilent = true;
let restTimer = 0;

function restIfSilent() {
  clearTimeout(restTimer);
  if (isEngineSilent) restTimer = setTimeout(() => audio?.suspend().catch(() => {}), REST_AFTER_MS);
}

/** @param {number} commandsObeyed If it is behind, another command is on its way and the silence may not last. */
function noteSilence(commandsObeyed) {
  if (isEngineSilent || commandsObeyed !== commandsSent) return;
  isEngineSilent = true;
  restIfSilent();
}

/** @param {bigint | undefined} command */
function sendCommand(command) {
  if (!tellEngine || command === undefined) return;
  commandsSent += 1;
  isEngineSilent = false;
  clearTimeout(restTimer);
  tellEngine(command);
}

/** @param {AudioContext} context */
async function startOnAudioThread(context) {
  await context.audioWorklet.addModule("sound-worklet.js?RELEASE_ID");
  const node = new AudioWorkletNode(context, "engine", {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: { gameModule },
  });
  // The engine's first message says that it has started.
  await new Promise((resolve, reject) => {
    node.port.onmessage = resolve;
    node.onprocessorerror = reject;
  });
  node.port.onmessage = (message) => noteSilence(message.data);
  node.connect(context.destination);
  return (/** @type {bigint} */ command) => node.port.postMessage(command);
}

/**
 * Without HTTPS there are no worklets, so the game's own instance plays, between its frames.
 * @param {AudioContext} context
 */
function startOnPageThread(context) {
  const node = context.createScriptProcessor(PAGE_THREAD_FRAMES, 0, 2);
  node.onaudioprocess = ({ outputBuffer }) => {
    for (let start = 0; start < outputBuffer.length; start += QUANTUM_FRAMES) {
      wasm_exports.sound_render();
      const samples = new Float32Array(wasm_memory.buffer, wasm_exports.sound_channels(), 2 * QUANTUM_FRAMES);
      outputBuffer.getChannelData(0).set(samples.subarray(0, QUANTUM_FRAMES), start);
      outputBuffer.getChannelData(1).set(samples.subarray(QUANTUM_FRAMES), start);
    }
    if (wasm_exports.sound_is_silent()) noteSilence(commandsSent);
  };
  node.connect(context.destination);
  // The call is deferred, because commands are sent while the game's frame is running.
  return (/** @type {bigint} */ command) => queueMicrotask(() => wasm_exports.sound_obey(command));
}

/** @param {AudioContext} context */
async function startEngine(context) {
  tellEngine = await startOnAudioThread(context).catch(() => startOnPageThread(context));
  sendCommand(latestMix);
}

/** Browsers let sound start only after a press. */
function unlockSound() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  if (!audio) {
    audio = new AudioContext({ sampleRate: SAMPLE_RATE });
    startEngine(audio).catch(() => {});
  }
  restIfSilent();
  if (audio.state !== "running") return audio.resume().catch(() => {});
}

/** @param {bigint} command */
function setMix(command) {
  latestMix = command;
  unlockSound();
  sendCommand(command);
}

/** @param {bigint} command */
async function playEffect(command) {
  const askedAt = performance.now();
  const waking = unlockSound();
  if (waking) {
    await waking;
    if (performance.now() - askedAt > LATEST_START_MS) return;
  }
  sendCommand(command);
}

/** Ends all sound. A game that has crashed would never stop its music itself. */
function endSound() {
  audio?.close().catch(() => {});
}
