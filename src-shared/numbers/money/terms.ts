import { InputError } from '../../errors';
import { listed, quoted } from '../../text/phrases';
import { LARGEST_AMOUNT } from '../limits';
import { amountText, DOLLAR, type Money, POUND, SHILLING } from './money';

/** `6d`, `2/6`, `3 × $5` or `2 dimes`. */
export interface Term {
  readonly times: number;
  readonly value: number;
  /** What its sign stands for, if it has one: 12 in `7s`. A smaller one may follow it within one amount. */
  readonly unit?: number;
  /** A number with neither sign nor name. */
  readonly bare?: boolean;
  /** No space parts it from the term before. */
  readonly attached: boolean;
}

type Words = ReadonlyMap<string, number>;
const words = (values: Record<string, number>): Words => new Map(Object.entries(values));

const SIGNS: Record<Money['kind'], Words> = {
  sterling: words({ '£': POUND, s: SHILLING, d: 1, pence: 1 }),
  us: words({ $: DOLLAR, '¢': 1, c: 1, cent: 1, cents: 1 }),
  own: words({}),
};

const STERLING_NAMES = words({
  farthing: 0.25,
  halfpenny: 0.5,
  penny: 1,
  threepence: 3,
  fourpence: 4,
  groat: 4,
  sixpence: 6,
  shilling: 12,
  florin: 24,
  'half-crown': 30,
  'double-florin': 48,
  crown: 60,
  'half-sovereign': 120,
  sovereign: 240,
  pound: 240,
  guinea: 252,
});
const US_NAMES = words({ penny: 1, nickel: 5, dime: 10, quarter: 25, 'half-dollar': 50, dollar: 100 });

const NUMBER = String.raw`(?:\d*[¼½¾]|\d*\.\d+|\d+)`;
const TIMES = /^(\d+)\s*(?:[×*]|x(?!\p{L}))\s*/iu;
const STROKES = new RegExp(String.raw`^(?:£?(\d+)/)?(\d+|-)/(${NUMBER}|[-–—=])d?`, 'i');
const SIGN_FIRST = new RegExp(String.raw`^([£$])\s*(${NUMBER})`);
const NUMBER_AND_WORD = new RegExp(String.raw`^(${NUMBER})?(?:\s*(¢|\p{L}[\p{L}\p{M}-]*)\.?)?`, 'u');

function numberOf(text = ''): number {
  const quarters = '¼½¾'.indexOf(text.at(-1) ?? '0') + 1;
  return (parseFloat(text) || 0) + quarters / 4;
}

function namedValue(word: string, money: Money): number | undefined {
  const names =
    money.kind === 'own'
      ? new Map(money.pieces.map(({ name, value }) => [name.toLowerCase(), value]))
      : money.kind === 'us'
        ? US_NAMES
        : STERLING_NAMES;
  const forms = [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')];
  return forms.map((form) => names.get(form)).find(Boolean);
}

function unreadable(text: string, money: Money): InputError {
  const advice =
    money.kind === 'own'
      ? `Use ${listed(['whole numbers', ...money.pieces.map(({ name }) => name)], 'or')}.`
      : money.kind === 'us'
        ? 'In US money, write $2.50, 25c or dime.'
        : 'In old sterling, write 7s 3d, 7/3, £1 or florin.';
  return new InputError(`${quoted(text)} cannot be read as money. ${advice}`);
}

type Match = [typed: string, term: Omit<Term, 'attached'>];

function matchTerm(text: string, money: Money): Match | undefined {
  const strokes = money.kind === 'sterling' && STROKES.exec(text);
  if (strokes) {
    const [pounds = 0, shillings = 0, pence = 0] = strokes.slice(1).map(numberOf);
    if (pence >= SHILLING)
      throw new InputError(`${quoted(strokes[0])} has too many pence: 12 make a shilling.`);
    return [strokes[0], { times: 1, value: pounds * POUND + shillings * SHILLING + pence }];
  }
  const signFirst = SIGN_FIRST.exec(text);
  const [typed, number, word] = signFirst
    ? [signFirst[0], signFirst[2], signFirst[1]]
    : NUMBER_AND_WORD.exec(text)!;
  if (word === undefined) {
    const unclear = number === undefined || (money.kind === 'us' && number.includes('.'));
    return unclear ? undefined : [typed, { times: 1, value: numberOf(number), bare: true }];
  }
  const unit = SIGNS[money.kind].get(word.toLowerCase());
  if (unit && number) return [typed, { times: 1, value: numberOf(number) * unit, unit }];
  const [times, value] = [numberOf(number ?? '1'), namedValue(word.toLowerCase(), money)];
  return value && Number.isInteger(times) ? [typed, { times, value }] : undefined;
}

function exactValue(value: number, typed: string, money: Money): number {
  const grain = money.kind === 'sterling' ? 0.25 : 1;
  const exact = Math.round(value / grain) * grain;
  if (value > LARGEST_AMOUNT) {
    throw new InputError(
      `${quoted(typed)} is more than ${amountText(LARGEST_AMOUNT, money)}, which is the limit.`,
    );
  }
  if (Math.abs(exact - value) < 1e-6) return exact;
  throw new InputError(
    `${quoted(typed)} cannot be paid: the smallest amount is ${amountText(grain, money)}.`,
  );
}

export function readTerms(text: string, money: Money): Term[] {
  const terms: Term[] = [];
  let rest =
    money.kind === 'own' ? text : text.replace(/\ban?\s+/gi, '').replace(/\b(half|double)\s+/gi, '$1-');
  while (rest.trim() !== '') {
    const attached = terms.length > 0 && rest === rest.trimStart();
    rest = rest.trimStart();
    if (/^[-−]\s*[£$\d]/.test(rest) && !attached)
      throw new InputError('An amount of money cannot be negative.');
    const [prefix = '', times = '1'] = TIMES.exec(rest) ?? [];
    const [typed, term] = matchTerm(rest.slice(prefix.length), money) ?? [];
    const follows = !attached || (term?.unit ?? Infinity) < (terms.at(-1)?.unit ?? 0);
    if (!typed || !term || !follows) throw unreadable(attached ? text.trim() : rest, money);
    terms.push({
      ...term,
      times: term.times * Number(times),
      value: exactValue(term.value, typed, money),
      attached,
    });
    rest = rest.slice(prefix.length + typed.length);
  }
  return terms;
}
