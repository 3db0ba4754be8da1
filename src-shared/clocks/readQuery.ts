import { validate } from '../api/method';
import { inField, InputError } from '../errors';
import { listed, quoted } from '../text/phrases';
import { readWholeNumber } from '../text/wholeNumber';
import { FEWEST_HOURS, MOST_HOURS } from './clock';
import { LARGEST_VALUE, MOST_COPIES, MOST_PINS } from './limits';
import { type ClockQuery, clockQuerySchema, type Pin, SAMENESSES } from './query';
import { readRange } from './readRange';
import { readWindow } from './readWindow';
import { readSumRule } from './sumRule';

/** A search as it is typed, in the app or on the command line. Empty text asks for the default. */
export interface ClockQueryFields {
  readonly hours: string;
  readonly window: string;
  readonly sums: string;
  readonly values: string;
  readonly copies: string;
  /** Each as `HOUR=VALUE`. */
  readonly pins: readonly string[];
  readonly cycling: boolean;
  readonly distinctSums: boolean;
  readonly upTo: string;
}

function readValues(text: string, hours: number): ClockQuery['values'] {
  if (text.trim() === '') return { least: 1, most: hours };
  const range = readRange(text, 'value', LARGEST_VALUE);
  if (!range) throw new InputError(`The values must be a range such as 1..13, not ${quoted(text)}.`);
  return range;
}

function readCopies(text: string): ClockQuery['copies'] {
  if (text.trim().toLowerCase() === 'any') return 'any';
  return readWholeNumber(text.trim() || '1', 'The number of copies, unless it is "any",', {
    least: 1,
    most: MOST_COPIES,
  });
}

function readPin(text: string, hours: number): Pin {
  const [hour, value, extra] = text.split('=');
  if (hour === undefined || value === undefined || extra !== undefined) {
    throw new InputError(`A pin is written HOUR=VALUE, such as 12=7, not ${quoted(text)}.`);
  }
  return {
    hour: readWholeNumber(hour, 'A pinned hour', { least: 1, most: hours }),
    value: readWholeNumber(value, 'A pinned value', { least: -LARGEST_VALUE, most: LARGEST_VALUE }),
  };
}

/** In order and without repeats, so that one search has one spelling in a checkpoint. */
function readPins(texts: readonly string[], hours: number): Pin[] {
  if (texts.length > MOST_PINS) throw new InputError(`A search can have at most ${MOST_PINS} pins.`);
  const pins = texts.filter((text) => text.trim() !== '').map((text) => readPin(text, hours));
  const distinct = new Map(pins.map((pin) => [`${pin.hour}=${pin.value}`, pin]));
  return [...distinct.values()].sort((a, b) => a.hour - b.hour || a.value - b.value);
}

function readUpTo(text: string): ClockQuery['upTo'] {
  const upTo = SAMENESSES.find((name) => name === (text.trim().toLowerCase() || 'reflection'));
  if (!upTo)
    throw new InputError(`Rings are counted up to ${listed(SAMENESSES, 'or')}, not ${quoted(text)}.`);
  return upTo;
}

/** Bad input names its `field`. A request that is well formed but has no answer is for `whyImpossible`. */
export function readClockQuery(fields: ClockQueryFields): ClockQuery {
  const hours = inField('hours', () =>
    readWholeNumber(fields.hours, 'The number of hours', { least: FEWEST_HOURS, most: MOST_HOURS }),
  );
  const window = inField('window', () => readWindow(fields.window, hours));
  return validate(clockQuerySchema, {
    hours,
    window,
    sums: inField('sums', () => readSumRule(fields.sums)),
    cycling: fields.cycling,
    distinctSums: fields.distinctSums,
    values: inField('values', () => readValues(fields.values, hours)),
    copies: inField('copies', () => readCopies(fields.copies)),
    pins: inField('pins', () => readPins(fields.pins, hours)),
    upTo: inField('upTo', () => readUpTo(fields.upTo)),
  });
}
