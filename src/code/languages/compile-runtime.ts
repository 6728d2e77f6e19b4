import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

// Node's types leave WebAssembly to the browser's library.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

const SHARED_AS = 'specproof:tree-sitter';

export function runtimeWasm(): string {
  return createRequire(import.meta.url).resolve('web-tree-sitter/web-tree-sitter.wasm');
}

/**
 * Compiles tree-sitter's own wasm once, for this thread and the workers that it starts later.
 *
 * V8 may optimise that module, which halves the time of a parse. The flags keep it from optimising the grammars loaded
 * afterwards: their lexers are single huge functions, on which it spends seconds and up to a gigabyte.
 */
export function compileRuntime(): object {
  const shared = getEnvironmentData(SHARED_AS);
  if (shared) return shared as object;
  const module = new WebAssembly.Module(readFileSync(runtimeWasm()));
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  setEnvironmentData(SHARED_AS, module);
  return module;
}

/** Emscripten's hook for a module that is already compiled. */
export function instantiateWasm(imports: object, receive: (instance: object, module: object) => void): void {
  const module = compileRuntime();
  receive(new WebAssembly.Instance(module, imports), module);
}
