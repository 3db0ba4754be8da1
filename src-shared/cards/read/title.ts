import { unguardedCell } from '../../text/csv';
import { quoted } from '../../text/phrases';
import { JOKER } from '../card';
import { cardName } from '../names';
import { nearestName } from './advice';
import { columnHeaded } from './columns';
import type { Options, Reading } from './options';
import { GAP, isSpelled, type Token } from './tokens';
import { languagesThatKnow, vocabularyOf, fold } from './vocabulary';

export const MOST_TITLE_LINES = 8;

/** A mistyped code, such as `8X`, `10HH`, `K?` or `B♥`. */
const LIKE_A_CODE = /^(\d{1,3}[\p{L}?]{1,2}|[\p{L}\d?]{1,2}|\p{L}\d\d|[\u{1f0a0}-\u{1f0ff}])$/u;
const YEAR = /^(19|20)\d\d$/;

/** The title in a line such as `Title: Ace of Spades trick`. */
export function labelledTitle(line: string): string | undefined {
  const [, label, title] = /^\s*(\p{L}+) ?[:=](.*)$/su.exec(line) ?? [];
  return label && columnHeaded(label)?.column === 'title' ? title : undefined;
}

function isProse(token: Token, cardsAreSpelled: boolean, { language }: Options): boolean {
  if (token.kind === 'number') return YEAR.test(token.text);
  if (token.kind !== 'unknown' || LIKE_A_CODE.test(token.text)) return false;
  const name = nearestName(token.text, language);
  const plural =
    /s$/i.test(token.text) && vocabularyOf(language).get(fold(token.text.slice(0, -1)))?.kind === 'rank';
  if (plural || !cardsAreSpelled) return name !== cardName(JOKER, language);
  return !name && languagesThatKnow(token.text).length === 0;
}

/**
 * Whether a line above the cards is words about them, as opposed to cards with a slip in them. It must
 * hold a word that is no attempt at a card, and nothing that could be a card written like those below.
 */
export function isTitleLine(line: readonly Token[], below: readonly Token[], options: Options): boolean {
  const known = below.filter(({ kind }) => kind !== 'unknown' && kind !== 'filler');
  const cardsAreSpelled = known.some(isSpelled);
  const prose = line.filter((token) => isProse(token, cardsAreSpelled, options));
  const values = line.filter(
    (token) => ['rank', 'number', 'aceOrCode'].includes(token.kind) && !prose.includes(token),
  );
  const holdsCard = line.some((token, at) => {
    if (token.kind === 'card')
      return !(
        prose.length > 1 &&
        /^\p{Lu}?\p{Ll}+$/u.test(token.text) &&
        /^(as|ad|ah)$/i.test(token.text) &&
        line.filter(({ kind }) => kind === 'card').length === 1
      );
    if (!values.includes(token)) return false;
    const [before, next] = [line[at - 1], line[at + 1]];
    const suit = next?.kind === 'filler' ? line[at + 2] : next;
    const named = before?.kind === 'suit' || suit?.kind === 'suit';
    const misspelt =
      next?.kind === 'filler' && suit?.kind === 'unknown' && nearestName(suit.text, options.language);
    const inWords = [before, suit].some(
      (side) => side?.kind === 'suit' && isSpelled(side) && side.gap !== GAP.none,
    );
    return misspelt || (named && (cardsAreSpelled || !inWords));
  });
  if (prose.length === 0 || holdsCard) return false;
  if (known.some(({ kind }) => kind === 'suit' || kind === 'card')) return true;
  return values.length <= prose.length && !(values[0] === line[0] && !isSpelled(line[0]!));
}

/** A spreadsheet pads a title with empty cells, and may quote it. */
function bare(line: string): string {
  const cell = line.trim().replace(/^[,;#\s]+|(?<![,;\s])(?:[,;\s]|(?<=[,;\t])"")+$/g, '');
  return unguardedCell(/^".*"$/s.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);
}

/** The first of the lines above the cards is the title, and the rest are reported. */
export function withHeading(reading: Reading, lines: readonly string[]): Reading {
  const isHeader = (line: string) => line.split(/[\s,;|]+/).every(columnHeaded);
  const kept = lines.map(bare).filter((line) => line && !/^sep=.?$/i.test(line) && !isHeader(line));
  const [title, ...others] = reading.title === undefined ? kept : [reading.title, ...kept];
  const guessed = reading.title === undefined && title !== undefined;
  return {
    ...reading,
    title,
    notes: [
      ...(guessed ? [`The line ${quoted(title)} was taken as the title.`] : []),
      ...others.map((line) => `The line ${quoted(line)} was not read as cards.`),
      ...reading.notes,
    ],
  };
}
