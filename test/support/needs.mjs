import { test } from 'vitest';

/**
 * Vitest's `test` when `present`. Otherwise its tests are skipped with `reason`, which `npm test` prints, or
 * fail if DECKWRIGHT_SKIP_NOTHING is set and the thing is `installable`.
 */
export function testNeeding(present, reason, { installable = true } = {}) {
  if (present) return test;
  const absent = (name) =>
    test(name, ({ skip }) => {
      if (installable && process.env.DECKWRIGHT_SKIP_NOTHING)
        throw new Error(`Nothing may be skipped, but ${reason}.`);
      skip(reason);
    });
  return Object.assign(absent, { each: () => absent, for: () => absent });
}
