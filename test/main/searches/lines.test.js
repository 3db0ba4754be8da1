import { HitIndex } from '@main/searches/hitIndex';
import { LineWriter, wholeLines } from '@main/searches/lines';
import { expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';

const TYPE = { cells: (hit) => hit };
const written = (hits, format) => Buffer.from(new LineWriter(TYPE, format).add(hits).take());

test('rows of numbers are written as JSON and join would write them', () => {
  const number = fc.oneof(fc.integer(), fc.integer({ min: -101, max: 101 }), fc.maxSafeInteger());
  checkProperty(
    fc.property(fc.array(fc.array(number, { minLength: 1 })), (rows) => {
      const lines = (spell) => rows.map((row) => `${spell(row)}\n`).join('');
      expect(String(written(rows, 'jsonl'))).toBe(lines(JSON.stringify));
      expect(String(written(rows, 'csv'))).toBe(lines((row) => row.join(',')));
      expect(String(written(rows, 'text'))).toBe(lines((row) => row.join(' ')));
    }),
  );
});

test('any page can be read in any order, however the file is cut into pieces', async () => {
  const hits = Array.from({ length: 60 }, (_, number) => ['é\n'.repeat(number % 5), number]);
  const bytes = written(hits, 'jsonl');
  const pages = fc.array(fc.tuple(fc.nat(70), fc.integer({ min: 1, max: 20 })));
  await checkProperty(
    fc.asyncProperty(fc.integer({ min: 1, max: 200 }), pages, async (size, asked) => {
      async function* pieces(offset) {
        for (let at = offset; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      }
      const index = new HitIndex();
      for (const [start, count] of asked) {
        const page = await index.page((offset) => wholeLines(pieces(offset)), start, count);
        expect(page).toEqual(hits.slice(start, start + count));
      }
    }),
  );
});
