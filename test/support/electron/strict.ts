/** Asked of any object by promises, module loaders and Node's event emitter. */
const PROBES = new Set(['then', '__esModule']);

/** Throws on a member that the fake does not model, where a plain object would answer `undefined`. */
export function strict<Part extends object>(name: string, part: Part): Part {
  return new Proxy(part, {
    get(target, key, receiver) {
      if (typeof key === 'string' && !(key in target) && !PROBES.has(key)) {
        throw new Error(`The fake Electron does not model ${name}.${key}.`);
      }
      return Reflect.get(target, key, receiver);
    },
  });
}

export function insist(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(`Electron would refuse this: ${complaint}.`);
}

/** The argument of an event that can be prevented. */
export function preventable() {
  const event = { defaultPrevented: false, preventDefault: () => void (event.defaultPrevented = true) };
  return event;
}
