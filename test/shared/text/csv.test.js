import { unguardedCell, writeCsv } from '@shared/text/csv';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';

test('guards formulas and leaves numbers alone', () => {
  expect(writeCsv([['=1+1', '@x', '-2+3', -6, 10n ** 20n, 'a;=1', 'say "hi"']])).toBe(
    `'=1+1,'@x,'-2+3,-6,100000000000000000000,"a;=1","say ""hi"""\n`,
  );
});

test('no cell starts as a formula, and every cell can be had back', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@\'",; \t\r\na') });
  checkProperty(
    fc.property(cell, cell, (...row) => {
      const [written] = parse(writeCsv([row]), { record_delimiter: '\n' });
      for (const text of written) expect(text).not.toMatch(/^\s*[=+\-@]/);
      expect(written.map(unguardedCell)).toEqual(row);
    }),
    300,
  );
});
