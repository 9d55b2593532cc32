// Runs on the browser's audio thread, with an instance of the game of which only the sound engine is used.
// So music costs the page's frames nothing, and needs none. src/platform/web/sound.rs is the other side.

/**
 * The engine calls nothing outside itself, but an instance must have every import.
 * @param {WebAssembly.Module} module
 */
function instantiateEngine(module) {
  const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
  return /** @type {GameExports} */ (new WebAssembly.Instance(module, { env }).exports);
}

class EngineProcessor extends AudioWorkletProcessor {
  commandsObeyed = 0;
  hasReportedSilence = true;

  /** @param {AudioWorkletNodeOptions} options */
  constructor(options) {
    super();
    const engine = instantiateEngine(options.processorOptions.gameModule);
    // The first call takes all the memory that the engine will need, so these views stay valid.
    engine.sound_render();
    const frames = 128;
    const samples = new Float32Array(engine.memory.buffer, engine.sound_channels(), 2 * frames);
    this.left = samples.subarray(0, frames);
    this.right = samples.subarray(frames);
    this.engine = engine;
    this.port.onmessage = (message) => {
      engine.sound_obey(message.data);
      this.commandsObeyed += 1;
      this.hasReportedSilence = false;
    };
    this.port.postMessage(this.commandsObeyed);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, outputs) {
    this.engine.sound_render();
    outputs[0][0].set(this.left);
    outputs[0][1].set(this.right);
    if (!this.hasReportedSilence && this.engine.sound_is_silent()) {
      this.hasReportedSilence = true;
      this.port.postMessage(this.commandsObeyed);
    }
    return true;
  }
}

registerProcessor("engine", EngineProcessor);
