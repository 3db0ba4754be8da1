import { shortName } from '../cards/card';
import type { Clock } from './clock';
import { clockForces, type Force, type Out } from './force';
import { startsFromFace, usesCards } from './force/plans';
import { clockFaces } from './setup/faces';

const indented = (line: string): string => `  ${line}`;

/** Left-hand pages are even, so a page and the one that faces it are 2n and 2n + 1. */
const PAGE_REACHED: Partial<Record<Out['way'], string>> = {
  thatPage: 'count',
  facingPage: 'count + 1 - 2 * (count mod 2)',
  turnOn: 'count + 1',
  turnBack: 'count - 1',
};

function outLines({ total, way, instruction }: Out, { page }: Force): string[] {
  const count = total < 0 ? '(0 - total)' : 'total';
  const steps = usesCards(way)
    ? [
        ...(startsFromFace(way) ? ['turn over'] : []),
        `discard ${count}${way.startsWith('lastDealt') ? ' - 1' : ''}`,
        'expect top card is prediction',
      ]
    : [
        `do ${instruction}`,
        `let page = ${PAGE_REACHED[way]!.replaceAll('count', count)}`,
        `expect page = ${page}`,
      ];
  return [`when ${total}`, ...steps.map(indented)];
}

/**
 * The trick with this clock, as a routine that proves it: the whole force with its outs, or else the totals alone.
 * Where red cards would be negative, the clock is written in numbers, since a routine adds every card.
 */
export function clockRoutine(clock: Clock, window: number, preferred?: Force['kind']): string {
  const { totals, forces } = clockForces(clock, window);
  const force = forces.find(({ kind }) => kind === preferred) ?? forces[0];
  const { faces, redIsNegative } = clockFaces(clock);
  const cards = (redIsNegative ? clock : faces).join(', ');
  const choice = ['lay a circle', `spectator picks 1..${clock.length} as hour`];
  const sum = `sum of ${window} from card hour`;
  const lines = force
    ? [
        `effect The spectator adds any ${window} neighbours, and the total leads to your prediction.`,
        ...force.preparation.map((step) => `props ${step}`),
        ...(force.card
          ? [`packet ${force.card.packet} called deck`, `note card ${force.card.place} as prediction`]
          : []),
        `packet ${cards} called clock`,
        ...choice,
        `let total = ${sum}`,
        ...(force.card ? ['use deck'] : []),
        'outs for total',
        ...force.outs.flatMap((out) => outLines(out, force)).map(indented),
        'end',
      ]
    : [`packet ${cards}`, ...choice, `expect ${sum} in ${totals.map(shortName).join(', ')}`];
  return [
    `title A clock of ${clock.length} hours`,
    'credit After Colm Mulcahy’s Volunteer Four Hours',
    ...lines,
    '',
  ].join('\n');
}
