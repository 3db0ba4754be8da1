import { InputError } from '@shared/errors';
import type { SearchMode } from '@shared/searches/searchType';
import { speller } from '@shared/words/letters';
import { LARGEST_ALPHABET } from '@shared/words/limits';
import type { WordQuery } from '@shared/words/query';
import { canBeRow } from '@shared/words/selection';

/** A choice of row. Units name entries and letters by number, so the numbering here must never change. */
export interface Entry {
  readonly word: string;
  /** Numbered in order of first appearance in the list. */
  readonly letters: readonly number[];
  /** How many words it stands for. */
  weight: number;
}

export interface Entries {
  readonly free: readonly Entry[];
  readonly given: readonly Entry[];
}

/** Anagrams count as one entry, unless two of them could be rows of the same mnemonic. */
function mergeAnagrams(entries: readonly Entry[], group: number): Entry[] {
  const seen = new Map<string, Entry>();
  const half = Math.floor(group / 2);
  return entries.filter((entry) => {
    const sorted = Uint8Array.from(entry.letters).sort();
    if (!sorted.some((letter, at) => sorted[at + half] === letter)) return true;
    const key = sorted.join();
    const first = seen.get(key);
    if (first) first.weight++;
    else seen.set(key, entry);
    return !first;
  });
}

/** The last entry of a mnemonic is chosen first, and one with a rare letter to share has the fewest partners. */
function rareLettersLast(entries: readonly Entry[]): Entry[] {
  const singles = entries.map(({ letters }) =>
    letters.filter((letter) => letters.indexOf(letter) === letters.lastIndexOf(letter)),
  );
  const holders = new Int32Array(LARGEST_ALPHABET);
  for (const letters of singles) for (const letter of letters) holders[letter]!++;
  const partners = singles.map((letters) =>
    letters.reduce((least, letter) => Math.min(least, holders[letter]!), entries.length),
  );
  return [...entries.keys()].sort((a, b) => partners[b]! - partners[a]!).map((at) => entries[at]!);
}

/** For listing, the entries are the words in the order of the list, so that mnemonics of common words come first. */
export function entriesOf(query: WordQuery, mode: SearchMode): Entries {
  const spell = speller(query.spelling);
  const numbers = new Map<string, number>();
  const numberOf = (letter: string) => numbers.get(letter) ?? numbers.set(letter, numbers.size).size - 1;
  const taken = new Set([...query.banned, ...query.required.map(({ word }) => word)]);
  const free: Entry[] = [];
  for (const word of new Set(query.list.words)) {
    const letters = spell(word);
    if (taken.has(word) || letters.length !== query.letters || !canBeRow(letters, query)) continue;
    free.push({ word, letters: letters.map(numberOf), weight: 1 });
  }
  const given = query.required.map(({ word }) => ({ word, letters: spell(word).map(numberOf), weight: 1 }));
  if (numbers.size > LARGEST_ALPHABET) {
    throw new InputError(
      `These words use ${numbers.size} different letters, and the limit is ${LARGEST_ALPHABET}. Fold the accents, or keep to one alphabet.`,
    );
  }
  return { free: mode === 'find' ? free : rareLettersLast(mergeAnagrams(free, query.group)), given };
}
