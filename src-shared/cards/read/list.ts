import { quoted } from '../../text/phrases';
import { settleAces, withoutBullets } from './faces';
import { toItems, type Item } from './items';
import { findEntries, readNumbered, readUnnumbered } from './numbering';
import { mistake, type Options, type Reading } from './options';
import { MOST_TITLE_LINES, isTitleLine, withHeading } from './title';
import { GAP, byLine, tokenise, type Token } from './tokens';

/** Enough of a list to show how its cards are written. */
const TOKENS_SAMPLED = 200;
const MOST_TITLE_TOKENS = 100;

function wholeLine(source: string, [first]: readonly Token[]): string {
  const start = Math.max(source.lastIndexOf('\n', first!.start), source.lastIndexOf('\r', first!.start)) + 1;
  return /^.*/.exec(source.slice(start))![0];
}

function countTitleLines(lines: readonly Token[][], options: Options): number {
  const count = lines.findIndex((line, at) => {
    if (at === MOST_TITLE_LINES || line.length > MOST_TITLE_TOKENS) return true;
    return !isTitleLine(
      line,
      lines
        .slice(at + 1)
        .flat()
        .slice(-TOKENS_SAMPLED),
      options,
    );
  });
  return Math.max(count, 0);
}

/** Bridge players write "♠ A K Q" for three spades. */
function refuseHands(items: readonly Item[]): void {
  items.forEach((item, at) => {
    const next = items[at + 1];
    const lone = (next?.kind === 'rank' || next?.kind === 'number') && next.gap < GAP.line;
    if (
      lone &&
      item.kind === 'card' &&
      /^([♣♥♠♦♧♡♤♢]|\p{L}+:)/u.test(item.text) &&
      !['dash', 'to'].includes(items[at + 2]?.kind ?? '')
    ) {
      throw mistake(
        next,
        `${quoted(next.text)} could have the suit of ${quoted(item.text)}, or no suit. Give each card its own suit.`,
      );
    }
  });
}

/** Cards in running text, numbered or not, perhaps under a title. */
export function readList(source: string, options: Options): Reading {
  const lines = byLine(tokenise(source, options));
  // A field of numbers has nowhere to show a title, so there a stray word is always a mistake.
  const titleLines = options.numbers ? 0 : countTitleLines(lines, options);
  const items = settleAces(withoutBullets(toItems(source, lines.slice(titleLines).flat(), options), options));
  const entries = findEntries(items, options);
  if (!entries) refuseHands(items);
  return withHeading(
    entries ? readNumbered(entries, options) : readUnnumbered(items, options),
    lines.slice(0, titleLines).map((line) => wholeLine(source, line)),
  );
}
