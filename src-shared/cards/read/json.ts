import { InputError, attempt } from '../../errors';
import { quoted } from '../../text/phrases';
import { mistake, MOST_CARDS, tooManyCards, type Options, type Reading } from './options';
import { headsATable } from './columns';
import { cellFinder, readTable } from './table';

const SHAPE =
  'The JSON must be a list of cards, such as ["AS", "10H"], or an object with such a list under "cards".';
const MOST_KEYS = 100;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const textOf = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

function readMembers(source: string, members: readonly unknown[], options: Options): Reading {
  if (members.length > MOST_CARDS) throw tooManyCards();
  const records = members.map((member) => (isRecord(member) ? member : { card: member }));
  const headings = [...new Set(records.flatMap(Object.keys))];
  if (members.length > 0 && (headings.length > MOST_KEYS || !headsATable(headings)))
    throw new InputError(SHAPE);
  const empty = records.findIndex((record) => !Object.values(record).some((value) => textOf(value).trim()));
  if (empty >= 0) throw new InputError(`Member ${empty + 1} of the JSON list is not a card.`);
  const locate = cellFinder(source, Math.max(0, source.search(/("cards"\s*:\s*|^\s*)\[/)));
  const rows = records.map((record) => {
    const cells = new Map(Object.entries(record).map(([key, value]) => [key, locate(textOf(value))]));
    return headings.map((heading) => cells.get(heading) ?? locate(''));
  });
  return rows.length > 0 ? readTable(headings, rows, options) : { faces: [], notes: [] };
}

/** JSON has no comments, but people add them. A `//` within quotes is no comment. */
function refuseComments(source: string): void {
  const comment = [...source.matchAll(/"[^"\r\n]*"|(?:\/[/*]|#).*/g)].find(([part]) => !part.startsWith('"'));
  if (!comment || !/^\s*(\[\s*["{]|\{\s*")/.test(source.replace(/^[ \t]*(\/[/*]|#).*/gm, ''))) return;
  const span = { start: comment.index, end: comment.index + comment[0].length };
  throw mistake(span, `JSON cannot hold a comment. Remove ${quoted(comment[0])}.`);
}

/** `undefined` for text that is not meant as JSON, such as `[AS, KH]`. */
export function readJson(source: string, options: Options): Reading | undefined {
  if (!/^\s*[[{/#]/.test(source)) return undefined;
  const parsed = attempt((): unknown => JSON.parse(source));
  if (!parsed.ok) {
    refuseComments(source);
    const meantAsJson =
      /^\s*(\[\s*)?\{\s*"/.test(source) || (/^\s*\[\s*"/.test(source) && !source.includes(']'));
    if (meantAsJson)
      throw new InputError('The JSON is damaged or cut short. Check its quotes, commas and brackets.');
    return undefined;
  }
  const { cards, title } = isRecord(parsed.value) ? parsed.value : { cards: parsed.value, title: undefined };
  if (!Array.isArray(cards)) throw new InputError(SHAPE);
  const reading = readMembers(source, cards, options);
  return typeof title === 'string' ? { ...reading, title } : reading;
}
