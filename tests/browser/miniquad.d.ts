// What the page's scripts use of miniquad's gl.js.

type GameExports = {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  sound_obey(command: bigint): void;
  sound_render(): void;
  sound_channels(): number;
  sound_is_silent(): number;
};

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare let wasm_exports: GameExports;
declare let wasm_memory: WebAssembly.Memory;
