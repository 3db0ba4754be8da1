import { routineOpening } from '../routes/result';
import type { Language } from '../text/language';
import { propertiesOf } from './properties';
import type { Stack } from './stack';

/** A routine that proves what the stack still does after a free cut; or, failing that, just its top card. */
export function stackRoutine({ title, faces }: Stack, language: Language): string {
  const { cycles, forces } = propertiesOf(faces, language);
  const expectations = [
    ...cycles
      .filter(({ survivesCuts }) => survivesCuts)
      .map(({ aspect, pattern }) => `expect card 1 matches card ${pattern.length + 1} in ${aspect}`),
    ...forces.map(({ cards, totals }) => `expect sum of top ${cards} in ${totals.join(', ')}`),
  ];
  const steps =
    expectations.length > 0 ? ['spectator cuts', ...expectations] : [`expect card 1 is ${faces[0]}`];
  return [...routineOpening(title || 'A stack', faces), ...steps, ''].join('\n');
}
