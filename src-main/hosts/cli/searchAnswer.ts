import type { SearchResult } from '@main/searches/answer';
import { jsonItems } from '@main/searches/lines';
import type { Outlet } from '@main/searches/outlets';
import { exactTime } from '@shared/searches/progress';
import type { Remarks, SearchMode, SearchType } from '@shared/searches/searchType';
import { counted } from '@shared/text/phrases';
import { write } from './output';
import type { SearchFlags } from './searchOptions';

const print = (text: string) => write(process.stdout, text);

/** Prints a search's hits as they come, and then its totals. `merge` answers through this too. */
export class AnswerPrinter<Hit> {
  /** `undefined` when no hits are to be printed. */
  readonly outlet?: Outlet;
  private begun = false;

  constructor(
    private readonly type: SearchType<unknown, Hit>,
    mode: SearchMode,
    private readonly flags: SearchFlags,
    beforeHits: () => void = () => {},
  ) {
    if (mode === 'count' || flags.out !== undefined) return;
    const decoder = new TextDecoder();
    this.outlet = {
      format: flags.json ? 'jsonl' : 'text',
      write: (lines) => {
        if (process.stdout.isTTY) beforeHits();
        return print(flags.json ? this.lead(',') + jsonItems(lines) : decoder.decode(lines));
      },
    };
  }

  finish({ count, complete, seconds, nodes }: SearchResult, remarks?: Remarks): Promise<void> {
    const { json, shard, out } = this.flags;
    if (json) {
      const totals = JSON.stringify({
        count: String(count),
        complete,
        seconds: Number(seconds.toFixed(6)),
        nodes,
        ...remarks?.json,
      });
      return print(`${this.outlet ? `${this.lead('')}],` : '{'}${totals.slice(1)}\n`);
    }
    const summary = [
      counted(count, ...this.type.noun),
      shard && ` in shard ${shard.index}/${shard.of}`,
      out !== undefined && `, written to "${out}"`,
      !complete && '; stopped at the limit',
      process.stdout.isTTY && ` (${exactTime(seconds)})`,
    ];
    const lines = [`${summary.filter(Boolean).join('')}.`, ...(remarks?.text ?? [])];
    return print(`${lines.filter(Boolean).join('\n')}\n`);
  }

  /** Leaves JSON that can still be read when a search stops in mid-list. Not awaited: the reader may have stalled. */
  abandon(): void {
    if (this.begun) print('],"complete":false}\n').catch(() => {});
  }

  private lead(separator: string): string {
    if (this.begun) return separator;
    this.begun = true;
    return `{${JSON.stringify(this.type.key ?? this.type.noun[1])}:[`;
  }
}
