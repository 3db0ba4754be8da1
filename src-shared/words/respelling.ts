import { writtenLetters } from './letters';
import { type Mnemonic, mnemonicOf, OPEN_ROW, type Spot, works } from './mnemonic';

export interface Respelling {
  /** From 0. */
  readonly row: number;
  readonly word: string;
}

function respelt(word: string, { column }: Spot, letter: string): string {
  let end = 0;
  const letters = writtenLetters(word).slice(0, column + 1);
  for (const written of letters) end = word.indexOf(written, end) + written.length;
  return word.slice(0, end - letters.at(-1)!.length) + letter + word.slice(end);
}

/** The ways to mend a failure by changing one letter, as after a misprint. They need not spell words. */
export function respellings({ words, alphabet, group, spelling }: Mnemonic): Respelling[] {
  const [surplus, short, another] = alphabet
    .filter(({ spots }) => spots.length !== group)
    .sort((a, b) => b.spots.length - a.spots.length);
  if (!surplus || !short || another || words.includes(OPEN_ROW)) return [];
  const writtenAt = ({ row, column }: Spot) => writtenLetters(words[row]!)[column]!;
  return [
    [surplus, short],
    [short, surplus],
  ]
    .flatMap(([from, to]) =>
      from!.spots.map((spot) => ({
        row: spot.row,
        word: respelt(words[spot.row]!, spot, writtenAt(to!.spots[0]!)),
      })),
    )
    .filter(({ row, word }) => works(mnemonicOf(words.with(row, word), group, spelling)));
}
