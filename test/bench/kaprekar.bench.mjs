import { readFileSync } from 'node:fs';
import { checkSame, sharedFile, timeCommand } from './support/programs.mjs';
import { formatSeconds } from './support/report.mjs';

export const title = 'Every cycle of Kaprekar’s subtraction, against A164731';

const LONGEST = 20;

export async function run(report) {
  const { sequences } = JSON.parse(readFileSync(sharedFile('reference', 'oeis-other.json'), 'utf8'));
  const { terms } = sequences.find(({ id }) => id === 'A164731');
  const row = report.table(['Digits', 'Cycles', 'Time']);
  for (let digits = 1; digits <= LONGEST; digits++) {
    const { json, seconds } = await timeCommand(['numbers', 'cycles', `kaprekar:${digits}`, '--drop-zeros']);
    const count = json.cycles.filter(([least]) => least.length === digits).length;
    checkSame(`${digits} digits`, { reference: terms[digits - 1], deckwright: count });
    row([String(digits), String(count), formatSeconds(seconds)]);
  }
}
