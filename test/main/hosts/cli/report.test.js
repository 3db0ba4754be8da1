import { endingFor } from '@main/hosts/cli/exit';
import { readInput } from '@main/hosts/cli/input';
import { ClosedPipe } from '@main/hosts/cli/output';
import { report } from '@main/hosts/cli/report';
import { InputError, UndecidedError } from '@shared/errors';
import { afterEach, expect, test, vi } from 'vitest';
import { workspace } from '../../../support/cli.mjs';
import { checkProperty, fc } from '../../../support/property.mjs';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

function onOutput(write) {
  vi.spyOn(process.stdout, 'write').mockImplementation(write);
}

async function printed(options, result) {
  let text = '';
  onOutput((chunk, done) => {
    text += chunk;
    done();
  });
  await report(options, result);
  return text;
}

function* endless(tally) {
  try {
    for (;;) yield tally.made++;
  } finally {
    tally.closed = true;
  }
}

test('plain values are printed as JSON.stringify prints them', () =>
  checkProperty(
    fc.asyncProperty(fc.dictionary(fc.string(), fc.jsonValue()), async (json) => {
      expect(await printed({ json: true }, { json })).toBe(`${JSON.stringify(json)}\n`);
    }),
  ));

test('typed arrays and iterables are lists, bigints are strings, and functions come when reached', async () => {
  let count = 0n;
  async function* rows() {
    for (; count < 2n; count++) yield { row: Int8Array.of(-1, 2), count };
  }
  const json = { order: Uint32Array.of(3, 1), rows: rows(), count: () => count, absent: undefined };
  expect(JSON.parse(await printed({ json: true }, { json }))).toEqual({
    order: [3, 1],
    rows: [
      { row: [-1, 2], count: '0' },
      { row: [-1, 2], count: '1' },
    ],
    count: '2',
  });
});

test('only the wanted part is worked out, and a failure sets exit 1', async () => {
  const unwanted = () => expect.unreachable();
  expect(await printed({}, { json: unwanted, sheet: unwanted, text: ['a', 'b'], failed: true })).toBe(
    'a\nb\n',
  );
  expect(process.exitCode).toBe(1);
});

test('a slow reader holds the producer back, and a closed pipe stops it quietly', async () => {
  const tally = { made: 0, closed: false };
  const waiting = [];
  onOutput((_chunk, done) => waiting.push(done));
  const ending = report({ json: true }, { json: { numbers: endless(tally) } }).catch((error) => error);
  await vi.waitUntil(() => waiting.length > 0);
  await new Promise(setImmediate);
  expect(waiting).toHaveLength(1);
  expect(tally.made).toBeLessThan(20_000);
  waiting[0](Object.assign(new Error('write EPIPE'), { code: 'EPIPE' }));
  expect(await ending).toBeInstanceOf(ClosedPipe);
  expect(endingFor(await ending)).toEqual({});
  expect(tally.closed).toBe(true);
});

test.each([
  [new InputError('Bad.'), 2, 'Bad.'],
  [new UndecidedError('Too deep.'), 3, 'Too deep.'],
  [new RangeError('Array buffer allocation failed'), 3, 'Memory ran out.'],
  [new TypeError('x is not y\n    at z'), 3, 'Deckwright went wrong: x is not y'],
])('%s ends with its code and one line', (error, code, message) => {
  expect(endingFor(error)).toEqual({ code, message });
});

test('a file is read up to its limit and no further', async () => {
  const { folder, path } = workspace({ 'deck.txt': 'AS KH' });
  expect(String(await readInput(path('deck.txt'), 5))).toBe('AS KH');
  await expect(readInput(path('deck.txt'), 4)).rejects.toThrow('is too large: the limit is 4 bytes.');
  await expect(readInput(path('none.txt'), 5)).rejects.toThrow('there is no such file');
  await expect(readInput(folder, 5)).rejects.toThrow('it is a folder');
});
