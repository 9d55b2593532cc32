// Plays the clips that the game synthesises.

/** A running context costs CPU even in silence. */
const REST_AFTER_MS = 5000;

/** @type {AudioContext | undefined} */
let audio;
let restTimer = 0;
/** By the clip's place in the game's memory, where it stays. @type {Map<bigint, AudioBuffer>} */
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
 * @param {bigint} span
 * @param {number} sampleRate
 * @param {number} gain
 */
async function play(span, sampleRate, gain) {
  unlockSound();
  if (!audio) return;
  if (!clips.has(span)) {
    const { buffer, byteOffset, length } = bytesAt(span);
    const clip = new AudioBuffer({ length: length / 4, sampleRate });
    clip.copyToChannel(new Float32Array(buffer, byteOffset, clip.length), 0);
    clips.set(span, clip);
  }
  const asked = performance.now();
  const waking = wakeSound();
  if (audio.state !== "running") {
    await waking;
    // Sounds held back for long would all start together.
    if (performance.now() - asked > 150) return;
  }
  const source = new AudioBufferSourceNode(audio, { buffer: clips.get(span) });
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  source.start();
}
