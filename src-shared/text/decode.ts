import { InputError } from '../errors';
import { quoted } from './phrases';

const SAMPLE_BYTES = 4096;

/** Files that people mistake for text, by their first bytes. */
const SIGNATURES = [
  ['PK\x03\x04', 'is a spreadsheet, a document or a zip archive. Save it as CSV or plain text'],
  ['\xd0\xcf\x11\xe0', 'is an Excel or Word file. Save it as CSV or plain text'],
  ['%PDF-', 'is a PDF. Copy its text into a plain text file'],
  ['{\\rtf', 'is rich text. Save it as plain text'],
] as const;

// eslint-disable-next-line no-control-regex -- Control characters are what tell a binary file from text.
const NEVER_IN_TEXT = /[\0-\x08\x0e-\x19\x1b-\x1f]/;
const DOS_END_OF_FILE = '\x1a';

/** Bytes 0x80 to 0x9f. Node 20 decodes "windows-1252" as Latin-1, which leaves these as control characters. */
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (extra) => WINDOWS_1252_EXTRAS.charAt(extra.charCodeAt(0) - 0x80));
}

/** In UTF-16, Latin, Greek and Cyrillic letters all have a high byte below 5, which other text never holds. */
function guessUtf16(sample: Uint8Array): string | undefined {
  const [even, odd] = [0, 1].map((side) => sample.filter((byte, at) => at % 2 === side && byte < 5).length);
  if (even === odd || Math.max(even!, odd!) < sample.length / 8) return undefined;
  return odd! > even! ? 'utf-16le' : 'utf-16be';
}

function decode(bytes: Uint8Array, sample: Uint8Array, opening: string): string | undefined {
  if (opening.startsWith('\xff\xfe')) return decodeStrictly(bytes, 'utf-16le');
  if (opening.startsWith('\xfe\xff')) return decodeStrictly(bytes, 'utf-16be');
  if (opening.startsWith('\xef\xbb\xbf')) return decodeStrictly(bytes, 'utf-8');
  const utf16 = guessUtf16(sample);
  if (utf16) return decodeStrictly(bytes, utf16);
  if (NEVER_IN_TEXT.test(opening)) return undefined;
  return decodeStrictly(bytes, 'utf-8') ?? decodeWindows1252(bytes);
}

/**
 * The text of a file in UTF-8, UTF-16 (with or without a byte order mark) or Windows-1252. The mark is
 * dropped, and line endings are kept as they are.
 * @param name The file's name, for the message that refuses it.
 */
export function decodeText(bytes: Uint8Array, name?: string): string {
  const subject = name === undefined ? 'The file' : `The file ${quoted(name)}`;
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const opening = String.fromCharCode(...sample);
  const signed = SIGNATURES.find(([signature]) => opening.startsWith(signature));
  if (signed) throw new InputError(`${subject} ${signed[1]}.`);
  const text = decode(bytes, sample, opening);
  if (text === undefined || NEVER_IN_TEXT.test(text)) {
    throw new InputError(`${subject} is binary or damaged, not text. Save it as plain text in UTF-8.`);
  }
  return text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text;
}
