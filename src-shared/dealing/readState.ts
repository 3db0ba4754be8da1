import type { Face } from '../cards/card';
import { inField } from '../errors';
import type { Language } from '../text/language';
import { readWholeNumber } from '../text/wholeNumber';
import type { DealingState } from './benchState';
import { MOST_TABLE_CARDS } from './limits';
import { isCalled } from './pattern/pattern';
import { readPattern } from './pattern/readPattern';
import { readSchedule, type Dealing } from './request';
import { readOwnWords } from './spelling/calls';
import { checkTableSize, dealGiven, dealWanted, firstCards, readPacket, type TableDeal } from './table';

/** Fields that the pattern does not use are left out, so that a slip in a hidden one stops nothing. */
export function readDealing(state: DealingState): Dealing {
  const pattern = inField('pattern', () => readPattern(state.pattern));
  const spells = pattern.kind === 'spell';
  const own = state.words === 'own';
  const source = state.words !== 'own' && isCalled(pattern) ? state.words : 'numbers';
  const dealing = {
    pattern: pattern.text,
    words: own && spells ? inField('words', () => readOwnWords(state.ownWords)) : source,
    language: state.language,
    corrections: spells ? state.corrections : '',
    repeat: state.repeat,
  };
  readSchedule(forAnySize(dealing));
  return dealing;
}

export function callsCards({ words }: Dealing): boolean {
  return words === 'ranks' || words === 'cards';
}

/** Where no cards are named, the ranks go round and round, as in one suit after another. */
export function forAnySize(dealing: Dealing): Dealing {
  return callsCards(dealing) ? { ...dealing, words: 'ranks', repeat: true } : dealing;
}

/** A lone number is a size. */
export function readCardField(field: string, text: string, language: Language): readonly Face[] {
  return inField(field, () => {
    if (/^\s*\d+\s*$/.test(text)) {
      return firstCards(readWholeNumber(text, 'The number of cards', { least: 1, most: MOST_TABLE_CARDS }));
    }
    const faces = readPacket(text, language);
    checkTableSize(faces.length);
    return faces;
  });
}

export interface BenchDeal {
  readonly deal: TableDeal;
  /** The cards that are named during the deal of a given packet, which may not be the ones that turn up. */
  readonly called?: readonly Face[];
}

export function readBenchDeal(state: DealingState, language: Language): BenchDeal {
  const dealing = readDealing(state);
  const cards = (field: 'wanted' | 'packet') => readCardField(field, state[field], language);
  if (state.given === 'wanted') return { deal: dealWanted(dealing, cards('wanted')) };
  const packet = cards('packet');
  const called = callsCards(dealing) && state.wanted.trim() !== '' ? cards('wanted') : undefined;
  return { deal: dealGiven(dealing, packet, called), called };
}
