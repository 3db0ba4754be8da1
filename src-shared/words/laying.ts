import { tally } from '../arithmetic';
import { InputError } from '../errors';
import { listed } from '../text/phrases';
import { shown, speller } from './letters';
import type { Letter, Mnemonic, Spot } from './mnemonic';

/** One card going down on the table. */
export interface Lay extends Spot {
  readonly letter: Letter;
  /** Where the card lay before, from 0, with the groups side by side in their order. */
  readonly card: number;
}

export interface Laying {
  /** The letter of each group, in the order in which the groups lie. */
  readonly groups: readonly Letter[];
  /** Whether the groups stay on the table as piles, as in Gibson's New Deal, or are gathered into one packet. */
  readonly fromPiles: boolean;
  readonly lays: readonly Lay[];
}

function laysOf(groups: readonly Letter[], size: number): Lay[] {
  return groups.flatMap((letter, group) =>
    letter.spots.map((spot, member) => ({ ...spot, letter, card: group * size + member })),
  );
}

/** Each group in turn goes on the first letter that is still free. */
export function packetLaying({ alphabet, group }: Mnemonic): Laying {
  return { groups: alphabet, fromPiles: false, lays: laysOf(alphabet, group) };
}

function pileLetters({ alphabet, spelling }: Mnemonic, phrase: string): Letter[] {
  const names = speller(spelling)(phrase).map(shown);
  const counts = tally(names);
  const faults = [
    ['lacks', alphabet.map(({ name }) => name).filter((name) => !counts.has(name))],
    ['repeats', [...counts.keys()].filter((name) => counts.get(name)! > 1)],
    ['adds', [...counts.keys()].filter((name) => !alphabet.some((letter) => letter.name === name))],
  ] as const;
  const found = faults.filter(([, letters]) => letters.length > 0);
  if (found.length > 0) {
    const told = found.map(([fault, letters]) => `${fault} ${listed(letters)}`).join('; it ');
    throw new InputError(`The piles need each letter of the rows once, but the phrase ${told}.`, {
      field: 'piles',
    });
  }
  return names.map((name) => alphabet.find((letter) => letter.name === name)!);
}

/**
 * The rows are filled in reading order, each place from the pile that has its letter.
 * @param phrase Names the piles. With none, they go by the letters in order of first appearance.
 */
export function pileLaying(mnemonic: Mnemonic, phrase: string): Laying {
  const groups = phrase.trim() === '' ? mnemonic.alphabet : pileLetters(mnemonic, phrase);
  const lays = laysOf(groups, mnemonic.group).sort((a, b) => a.row - b.row || a.column - b.column);
  return { groups, fromPiles: true, lays };
}
