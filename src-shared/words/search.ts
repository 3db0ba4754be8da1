import type { Remarks, SearchType } from '../searches/searchType';
import { counted, listed } from '../text/phrases';
import { shown } from './letters';
import { abstractPattern } from './pattern';
import { type WordQuery, wordQuerySchema } from './query';
import { whyImpossible, whyNone } from './rules';
import { describeUsage, usageOf } from './selection';
import { describeSize } from './size';

function describe(query: WordQuery): string {
  const { required, banned, spelling, list } = query;
  const wanted = required.map(({ word, row }) => shown(word) + (row ? ` as row ${row}` : ''));
  return [
    `${describeSize(query)} from ${counted(list.words.length, 'word')}`,
    wanted.length > 0 && `with ${listed(wanted)}`,
    banned.length > 0 && `${banned.length} banned`,
    ...spelling.same.map((letters) => shown(letters.join('='))),
    spelling.accents === 'fold' && 'accents folded',
  ]
    .filter(Boolean)
    .join(', ');
}

function remarks(query: WordQuery, fruitless: boolean): Remarks {
  const reason = whyNone(query);
  const usage = usageOf(query.list);
  const pattern = fruitless && !whyImpossible(query) ? abstractPattern(query) : undefined;
  const offer = pattern ? ['This pattern works without words:', ...pattern] : [];
  return { json: { reason, list: usage, pattern }, text: [reason, describeUsage(usage), ...offer] };
}

export const wordSearch: SearchType<WordQuery, string[]> = {
  name: 'words',
  query: wordQuerySchema,
  noun: ['mnemonic', 'mnemonics'],
  list: { field: 'list', noun: 'word list' },
  describe,
  cells: (words) => words,
  remarks,
};
