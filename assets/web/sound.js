// Plays the clips that the game synthesises.

/** A running context costs CPU even in silence. */
const REST_AFTER_MS = 5000;
/** Sounds held back for longer are dropped, or they would all start together. */
const LATEST_START_MS = 150;

/** @type {AudioContext | undefined} */
let audio;
let restTimer = 0;
/**
 * By the clip's place in the game's memory, where it stays.
 * @type {Map<Span, AudioBuffer>}
 */
const clips = new Map();

function wakeSound() {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio?.suspend().catch(() => {}), REST_AFTER_MS);
  return audio?.resume().catch(() => {});
}

/** Browsers let sound start only after a press. */
function unlockSound() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") wakeSound();
}

/**
 * @param {Span} samples
 * @param {number} sampleRate
 */
function clipOf(samples, sampleRate) {
  let clip = clips.get(samples);
  if (!clip) {
    const wave = new Float32Array(bytesAt(samples).slice().buffer);
    clip = new AudioBuffer({ length: wave.length, sampleRate });
    clip.copyToChannel(wave, 0);
    clips.set(samples, clip);
  }
  return clip;
}

/**
 * @param {Span} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
async function play(samples, sampleRate, gain) {
  unlockSound();
  if (!audio) return;
  const clip = clipOf(samples, sampleRate);
  const askedAt = performance.now();
  const waking = wakeSound();
  if (audio.state !== "running") {
    await waking;
    if (performance.now() - askedAt > LATEST_START_MS) return;
  }
  const source = new AudioBufferSourceNode(audio, { buffer: clip });
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  source.start();
}
