import { range } from '../arithmetic';
import { joinWords, type Mnemonic } from './mnemonic';

/** The rows with each letter as it counts, since a routine knows nothing of letters that are declared equal. */
function plainRows({ grid, alphabet }: Mnemonic): string[] {
  const rows = grid.map((row) => [...row]);
  for (const { name, spots } of alphabet) for (const { row, column } of spots) rows[row]![column] = name;
  const numbered = alphabet.some(({ name }) => /^\d\d/.test(name));
  return rows.map((row) => row.join(numbered ? ' ' : ''));
}

/** A routine that proves that the rows lead to the cards, whichever group is remembered. */
export function mnemonicRoutine(mnemonic: Mnemonic): string {
  const { words, group, alphabet } = mnemonic;
  const members = range(1, group);
  const nameOf = (member: number) => `thought${member}`;
  return [
    `title ${joinWords(words)}`,
    `packet ${group * alphabet.length}`,
    `spectator picks 1..${alphabet.length} as chosen`,
    ...members.map((member) => `note card ${group} * (chosen - 1) + ${member} as ${nameOf(member)}`),
    `lay out by ${joinWords(plainRows(mnemonic))}`,
    `take the letter in the rows of ${members.map(nameOf).join(', ')}`,
    ...members.map((member) => `expect card ${member} is ${nameOf(member)}`),
    '',
  ].join('\n');
}
