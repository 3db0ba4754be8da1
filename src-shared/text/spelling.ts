import { distance } from 'fastest-levenshtein';

/** Two letters typed the wrong way round are one slip, not two. */
export function countSlips(typed: string, word: string): number {
  const slips = distance(typed, word);
  return slips === 2 && [...typed].sort().join('') === [...word].sort().join('') ? 1 : slips;
}

/** The slips that turn `word` into `typed`, or Infinity where they are too many for a misspelling. */
export function slipsFrom(word: string, typed: string): number {
  const allowed = word.length > 4 ? 2 : 1;
  if (Math.abs(word.length - typed.length) > allowed) return Infinity;
  const slips = countSlips(typed, word);
  return slips <= allowed ? slips : Infinity;
}

/** The word that `typed` is most likely a misspelling of. */
export function nearestWord(typed: string, words: Iterable<string>): string | undefined {
  const near = [...words].filter((word) => slipsFrom(word, typed) < Infinity);
  return near.sort((a, b) => slipsFrom(a, typed) - slipsFrom(b, typed))[0];
}
