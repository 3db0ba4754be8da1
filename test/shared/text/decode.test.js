import { decodeText } from '@shared/text/decode';
import { expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16 LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};

test.each(Object.keys(ENCODINGS))('reads %s with and without a byte order mark', (encoding) => {
  for (const text of ['', 'A', 'A♠ 10♥\r\nKönig', 'наука\nумеет', 'ΑΒΓΔ', '🂡 🂺 🃅 🃙']) {
    expect(decodeText(ENCODINGS[encoding](text))).toBe(text);
    expect(decodeText(ENCODINGS[encoding](`\ufeff${text}`))).toBe(text);
  }
});

test('reads Windows-1252, with the letters that Latin-1 lacks', () => {
  expect(decodeText(Buffer.from('c\x9cur \x96 tr\xe8fle \x80\x93\x94\x9f', 'latin1'))).toBe(
    'cœur – trèfle €“”Ÿ',
  );
});

test('drops the end-of-file mark of DOS', () => {
  expect(decodeText(Buffer.from('AS\r\n\x1a'))).toBe('AS\r\n');
});

test.each([
  ['PK\x03\x04…', 'spreadsheet'],
  ['%PDF-1.7', 'PDF'],
  ['{\\rtf1\\ansi AS}', 'rich text'],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'binary'],
  ['\0'.repeat(100), 'binary'],
  [`${'AS '.repeat(5000)}\0`, 'binary'],
])('refuses a file that is not text (%#)', (bytes, cause) => {
  expect(() => decodeText(Buffer.from(bytes, 'latin1'), 'stack.txt')).toThrow(
    new RegExp(`"stack.txt".*${cause}`),
  );
});

test('refuses random bytes', () => {
  checkProperty(
    fc.property(fc.noBias(fc.uint8Array({ minLength: 200, maxLength: 300 })), (bytes) => {
      expect(() => decodeText(bytes)).toThrow('binary');
    }),
  );
});
