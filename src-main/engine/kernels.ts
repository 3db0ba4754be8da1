import { readFileSync } from 'node:fs';
import { builtFile, unpacked } from './paths';

const compiled = new Map<string, WebAssembly.Module>();

/** The kernel built from `assembly/<name>/index.ts`, read once on each thread. */
export function loadKernel(name: string): WebAssembly.Module {
  const module =
    compiled.get(name) ?? new WebAssembly.Module(readFileSync(unpacked(builtFile('wasm', `${name}.wasm`))));
  compiled.set(name, module);
  return module;
}

/** A fresh instance, with memory of its own. */
export function instantiateKernel<Exports>(name: string): Exports & { readonly memory: WebAssembly.Memory } {
  return new WebAssembly.Instance(loadKernel(name)).exports as Exports & {
    readonly memory: WebAssembly.Memory;
  };
}
