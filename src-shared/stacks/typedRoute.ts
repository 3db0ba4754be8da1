import type { Face } from '../cards/card';
import { inField, InputError } from '../errors';
import { readMoves } from '../moves/readMoves';
import { checkMoves } from '../routes/allowedMoves';
import { checkSameCards } from '../routes/labels';
import type { Goal, RouteQuery } from '../routes/query';
import { type Journey, MOST_MOVES_SHOWN, startingOrder } from '../routes/result';
import { expectationTest, readExpectation } from '../routines/expectation';
import type { Language } from '../text/language';
import { readWholeNumber } from '../text/wholeNumber';
import type { StacksState } from './benchState';
import { lookUp } from './lookUp';
import { readStack } from './stack';

type Typed = Pick<StacksState, 'route' | 'numberCards'>;

function readPlaces(faces: readonly Face[], card: string, language: Language): number[] {
  const { places = [], sentence = 'Name a card, or give its number from the top.' } =
    lookUp(faces, card, language) ?? {};
  if (places.length === 0) throw new InputError(sentence);
  return places;
}

function readGoal(from: Face[], { route, numberCards }: Typed, language: Language, mayShrink: boolean): Goal {
  if (route.goal === 'order') {
    const { faces: to } = inField('target', () => readStack(route.target, language, numberCards));
    checkSameCards(from, to, mayShrink);
    return { kind: 'order', from, to: [...to] };
  }
  if (route.goal === 'expect') {
    inField('expect', () => expectationTest(readExpectation(route.expect, { language }), from));
    return { kind: 'expect', from, line: route.expect };
  }
  return {
    kind: 'place',
    cards: from.length,
    from: inField('card', () => readPlaces(from, route.card, language)),
    to: inField('place', () => readWholeNumber(route.place, 'The place', { least: 1, most: from.length })),
  };
}

/** A mistake names its field. There is no query when the starting order is wanted, as that needs no search. */
export function readRouteQuery(
  faces: readonly Face[],
  typed: Typed,
  language: Language,
): RouteQuery | undefined {
  const { goal, allowed: moves, anyCut } = typed.route;
  if (goal === 'start') return undefined;
  const rules = { moves, anyCut, language };
  const { mayShrink } = inField('allowed', () => checkMoves(rules, faces.length));
  return { goal: readGoal([...faces], typed, language, mayShrink), ...rules };
}

export function readStartingJourney(wanted: readonly Face[], { route }: Typed, language: Language): Journey {
  return inField('after', () => {
    const moves = readMoves(route.after, { language });
    if (moves.length > MOST_MOVES_SHOWN) throw new InputError(`Give at most ${MOST_MOVES_SHOWN} moves.`);
    return { from: startingOrder(wanted, moves), moves, language };
  });
}
