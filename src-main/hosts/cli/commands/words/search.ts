import type { SearchResult } from '@main/searches/answer';
import type { SearchMode } from '@shared/searches/searchType';
import { packetLaying } from '@shared/words/laying';
import { mnemonicOf } from '@shared/words/mnemonic';
import { abstractPattern } from '@shared/words/pattern';
import { readWordRules, whyImpossible, whyNone } from '@shared/words/rules';
import { wordSearch } from '@shared/words/search';
import { describeUsage, selectWords } from '@shared/words/selection';
import type { TypedSize } from '@shared/words/size';
import { writeSheet } from '../../report';
import { reportSearch } from '../../search';
import type { SearchFlags } from '../../searchOptions';
import { listFrom, type SourceFlags, spellingFrom } from './source';

export interface RuleFlags extends TypedSize, SourceFlags, SearchFlags {
  readonly include?: readonly string[];
  readonly fix?: readonly string[];
  readonly exclude?: readonly string[];
}

export async function search(mode: SearchMode, flags: RuleFlags): Promise<void> {
  const rules = readWordRules({ ...flags, fixed: flags.fix, ban: flags.exclude }, spellingFrom(flags));
  const { list, usage } = selectWords(await listFrom(flags), rules, rules.spelling);
  const query = { ...rules, list };

  function addendum({ count }: SearchResult) {
    const pattern = count > 0n || flags.shard || whyImpossible(rules) ? undefined : abstractPattern(rules);
    const offer = pattern ? ['This pattern works without words:', ...pattern] : [];
    return { json: { list: usage, pattern }, text: [describeUsage(usage), ...offer] };
  }

  let printed = false;
  async function print(words: readonly string[]): Promise<void> {
    printed = true;
    const mnemonic = mnemonicOf(words, rules.group, rules.spelling);
    await writeSheet(flags, async () =>
      (await import('@shared/words/sheet')).mnemonicSheet(mnemonic, packetLaying(mnemonic)),
    );
  }

  const onFirstHit = flags.pdf === undefined ? undefined : print;
  await reportSearch(wordSearch, query, mode, flags, { reason: whyNone(query), addendum, onFirstHit });
  if (!printed) await writeSheet(flags, undefined);
}
