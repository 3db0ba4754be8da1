// Clocks by their definitions alone, to check the searches against.

import { fc } from './property.mjs';

export function clockQuery(hours, window, rules = {}) {
  return {
    hours,
    window,
    sums: { kind: 'any' },
    cycling: false,
    distinctSums: false,
    values: { least: 1, most: hours },
    copies: 1,
    pins: [],
    upTo: 'reflection',
    ...rules,
  };
}

export const sumRange = (least, most) => ({ kind: 'range', least, most });

export function sumsOf(ring, window) {
  return ring.map((_, start) => {
    let sum = 0;
    for (let step = 0; step < window; step++) sum += ring[(start + step) % ring.length];
    return sum;
  });
}

function allows(rule, sum) {
  const upToSum = () => Array.from({ length: Math.max(0, sum + 1) }, (_, n) => n);
  return {
    any: () => true,
    range: () => rule.least <= sum && sum <= rule.most,
    list: () => rule.sums.includes(sum),
    prime: () => upToSum().filter((n) => sum % n === 0).length === 2,
    square: () => upToSum().some((n) => n * n === sum),
    triangular: () => upToSum().some((n) => n * (n + 1) === 2 * sum),
    multiple: () => Number.isInteger(sum / rule.of),
  }[rule.kind]();
}

function cycles(sums, window) {
  const round = sums.slice(0, window - 1);
  const consecutive = round.toSorted((a, b) => a - b).every((sum, step) => sum === Math.min(...round) + step);
  return consecutive && sums.every((sum, place) => sum === round[place % round.length]);
}

const fitsPins = (ring, pins) => pins.every(({ hour, value }) => ring[hour - 1] === value);

export function fitsRules(ring, { hours, window, sums: rule, cycling, distinctSums, values, copies, pins }) {
  const sums = sumsOf(ring, window);
  return (
    ring.length === hours &&
    ring.every((value) => value >= values.least && value <= values.most) &&
    (copies === 'any' || ring.every((value) => ring.filter((other) => other === value).length <= copies)) &&
    sums.every((sum) => allows(rule, sum)) &&
    (!distinctSums || new Set(sums).size === hours) &&
    (!cycling || cycles(sums, window)) &&
    fitsPins(ring, pins)
  );
}

export function compareRings(one, other) {
  const place = one.findIndex((value, index) => value !== other[index]);
  return place < 0 ? 0 : one[place] - other[place];
}

/** Whether the ring is the least of its images that fit the pins. */
export function isShown(ring, { upTo, pins }) {
  const sides = { none: [], rotation: [ring], reflection: [ring, ring.toReversed()] }[upTo];
  return sides.every((side) =>
    side.every((_, turn) => {
      const image = [...side.slice(turn), ...side.slice(0, turn)];
      return compareRings(image, ring) >= 0 || !fitsPins(image, pins);
    }),
  );
}

/** Every clock as `find` shows it, in rising order. A row is dropped only once it has broken a rule. */
export function bruteForce(query) {
  const { hours, window, values, copies, pins } = query;
  const verdicts = new Map();
  const allowed = (sum) => verdicts.get(sum) ?? verdicts.set(sum, allows(query.sums, sum)).get(sum);
  const found = [];
  const row = [];
  const sums = [];
  const broken = (place) =>
    pins.some(({ hour, value }) => hour === place + 1 && value !== row[place]) ||
    (place >= window - 1 && !allowed(sums[place])) ||
    (query.cycling && place >= 2 * window - 2 && sums[place] !== sums[place - window + 1]);
  const extend = (place, uses) => {
    if (place === hours) {
      if (isShown(row, query) && fitsRules(row, query)) found.push([...row]);
      return;
    }
    const beginsWithLeast = place > 0 && pins.length === 0 && query.upTo !== 'none';
    for (let value = beginsWithLeast ? row[0] : values.least; value <= values.most; value++) {
      if (uses[value - values.least] === copies) continue;
      row[place] = value;
      sums[place] = (sums[place - 1] ?? 0) + value - (row[place - window] ?? 0);
      if (broken(place)) continue;
      uses[value - values.least]++;
      extend(place + 1, uses);
      uses[value - values.least]--;
    }
  };
  extend(0, new Array(values.most - values.least + 1).fill(0));
  return found;
}

/** Rules for sums near `average`, where the clocks are. */
function sumRulesNear(average) {
  const near = fc.integer({ min: Math.floor(average) - 5, max: Math.ceil(average) + 5 });
  const slack = fc.integer({ min: 0, max: 4 });
  return fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .tuple(slack, slack)
        .map(([down, up]) => sumRange(Math.floor(average) - down, Math.ceil(average) + up)),
    },
    {
      weight: 2,
      arbitrary: fc
        .array(near, { minLength: 1, maxLength: 12, size: 'max' })
        .map((sums) => ({ kind: 'list', sums })),
    },
    {
      weight: 2,
      arbitrary: fc.constantFrom('any', 'any', 'prime', 'square', 'triangular').map((kind) => ({ kind })),
    },
    { weight: 1, arbitrary: fc.integer({ min: 1, max: 4 }).map((of) => ({ kind: 'multiple', of })) },
  );
}

const sometimes = (arbitrary, otherwise) =>
  fc.oneof({ weight: 2, arbitrary: fc.constant(otherwise) }, { weight: 1, arbitrary });

/** Queries of the given shape, with every other rule at random. */
export function queriesLike({ hours, window, valueCount, copies, cycling = false }) {
  return fc.integer({ min: -valueCount, max: 3 }).chain((least) => {
    const most = least + valueCount - 1;
    const pin = fc.record({
      hour: fc.integer({ min: 1, max: hours }),
      value: fc.integer({ min: least, max: most }),
    });
    return fc
      .record({
        sums: sumRulesNear((window * (least + most)) / 2),
        distinctSums: cycling ? fc.constant(false) : sometimes(fc.boolean(), false),
        pins: sometimes(fc.array(pin, { minLength: 1, maxLength: 3 }), []),
        upTo: fc.constantFrom('reflection', 'reflection', 'rotation', 'none'),
      })
      .map((rules) => clockQuery(hours, window, { ...rules, values: { least, most }, copies, cycling }));
  });
}

const ROWS_TO_TRY = 6000;

/** Every kind of query that is small enough for `bruteForce`. */
export const smallQueries = fc
  .record({ hours: fc.integer({ min: 3, max: 9 }), copies: fc.constantFrom(1, 1, 2, 3, 'any') })
  .chain(({ hours, copies }) => {
    const most = copies === 1 ? hours + Number(hours < 7) * 2 : Math.floor(ROWS_TO_TRY ** (1 / hours)) + 1;
    return fc.record({
      hours: fc.constant(copies === 1 ? Math.min(hours, 7) : hours),
      copies: fc.constant(copies),
      window: fc.integer({ min: 2, max: Math.min(hours, copies === 1 ? 7 : hours) - 1 }),
      valueCount: fc.integer(
        copies === 1 ? { min: Math.min(hours, 7), max: Math.min(most, 7) } : { min: 1, max: most },
      ),
    });
  })
  .chain(queriesLike);
