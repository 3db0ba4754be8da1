import { searchResources } from '@renderer/app/settings.svelte';
import type { Failure } from '@shared/errors';
import type { SearchType } from '@shared/searches/searchType';
import { untrack } from 'svelte';
import { type LiveOptions, LiveRun, type RunState } from './liveRun.svelte';

/**
 * A search that follows a bench's controls. It is not saved and not queued. The last good results stay until the
 * next search has some of its own, so `state` and `failure` are of the latest search, and the rest of the shown one.
 */
export class LiveSearch<Query, Hit> {
  latest = $state.raw<LiveRun<Query, Hit>>();
  shown = $state.raw<LiveRun<Query, Hit>>();

  constructor(readonly type: SearchType<Query, Hit>) {}

  get state(): RunState | 'idle' {
    return this.latest?.state ?? 'idle';
  }

  get running(): boolean {
    return this.latest?.running ?? false;
  }

  get failure(): Failure | undefined {
    return this.latest?.failure;
  }

  /** Whether the shown hits are of an earlier query than the latest. */
  get stale(): boolean {
    return this.shown !== undefined && this.shown !== this.latest;
  }

  get query(): Query | undefined {
    return this.shown?.query;
  }

  /** How many hits `hit` can give. */
  get listed(): number {
    return this.shown?.listed ?? 0;
  }

  /** Exact if `complete`; otherwise there are at least this many. */
  get count(): bigint {
    const counted = BigInt(this.shown?.progress.count ?? 0);
    return counted > this.listed ? counted : BigInt(this.listed);
  }

  get complete(): boolean {
    return this.shown?.state === 'done';
  }

  /** `undefined` until its page has come. */
  hit(index: number): Hit | undefined {
    return this.shown?.hit(index);
  }

  /** Replaces the search that is running. In an effect, it adds no dependency of its own. */
  run(query: Query, options: LiveOptions): void {
    untrack(() => {
      if (this.latest === this.shown) this.latest?.cancel();
      else this.latest?.release();
      const run: LiveRun<Query, Hit> = new LiveRun(query, { ...searchResources(), ...options }, () =>
        this.show(run),
      );
      this.latest = run;
      void run.start(this.type.name);
    });
  }

  cancel(): void {
    untrack(() => this.latest?.cancel());
  }

  /** Ends the search and forgets its hits. It can be run again afterwards. */
  dispose(): void {
    untrack(() => {
      if (this.latest !== this.shown) this.latest?.release();
      this.shown?.release();
      this.latest = this.shown = undefined;
    });
  }

  private show(run: LiveRun<Query, Hit>): void {
    if (this.shown === run) return;
    this.shown?.release();
    this.shown = run;
  }
}
