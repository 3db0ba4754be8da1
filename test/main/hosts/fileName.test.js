import { safeFileName } from '@main/hosts/fileName';
import { expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';

test.each([
  ['Müller’s clock ♥.pdf', 'Müller’s clock ♥.pdf'],
  ['Sums 25/26: why?.pdf', 'Sums 25 26 why.pdf'],
  ['../../notes.txt', 'notes.txt'],
  ['CON.csv', 'Deckwright.csv'],
  ['???.pdf', 'Deckwright.pdf'],
])('%s is offered as %s', (suggestion, name) => {
  expect(safeFileName(suggestion)).toBe(name);
});

test('any title gives a short, visible name that keeps its extension', () => {
  const titles = fc.string({ unit: 'binary', maxLength: 200, size: 'max' });
  checkProperty(
    fc.property(titles, (title) => {
      const name = safeFileName(`${title}.pdf`);
      expect(name).toMatch(/^[^./\\\p{Cc}][^/\\\p{Cc}]*\.pdf$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(256);
    }),
  );
});
