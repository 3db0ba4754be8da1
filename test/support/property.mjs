import fc from 'fast-check';

export { fc };

/** `fc.assert` with a fixed seed, so that every run tries the same cases. DECKWRIGHT_SEED picks others. */
export function checkProperty(property, numRuns = 100) {
  return fc.assert(property, { seed: Number(process.env.DECKWRIGHT_SEED ?? 52), numRuns });
}
