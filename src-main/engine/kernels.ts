import { readFileSync } from 'node:fs';
import { builtFile, unpacked } from './paths';

const compiled = new Map<string, WebAssembly.Module>();

/** A fresh instance, with memory of its own, of the kernel built from `assembly/<name>/index.ts`. */
export function instantiateKernel<Exports>(name: string): Exports & { readonly memory: WebAssembly.Memory } {
  const module =
    compiled.get(name) ?? new WebAssembly.Module(readFileSync(unpacked(builtFile('wasm', `${name}.wasm`))));
  compiled.set(name, module);
  return new WebAssembly.Instance(module).exports as Exports & { readonly memory: WebAssembly.Memory };
}
