import type ResultActions from '@renderer/parts/ResultActions.svelte';
import { failureAt, type Followed } from '@renderer/state/results.svelte';
import type { PilesState, PilesTab } from '@shared/piles/benchState';
import { PRESETS, type Preset } from '@shared/piles/presets';
import type { ComponentProps } from 'svelte';
import { history } from './bench';

/** What each tab offers for printing and for sending on. */
export type Results = ComponentProps<typeof ResultActions>;

type TextKey<Fields> = { [Key in keyof Fields]: string extends Fields[Key] ? Key : never }[keyof Fields] &
  string;

/** One tab's part of the bench's state. */
export class Form<Tab extends PilesTab> {
  readonly #tab: Tab;
  // Derived, so that a change in another tab's fields works nothing out again.
  readonly fields: PilesState[Tab];

  constructor(tab: Tab) {
    this.#tab = tab;
    this.fields = $derived(history.value[tab]);
  }

  #with(change: Partial<PilesState[Tab]>): Partial<PilesState> {
    return { [this.#tab]: { ...this.fields, ...change } };
  }

  update(change: Partial<PilesState[Tab]>): void {
    history.update(this.#with(change));
  }

  show(change: Partial<PilesState[Tab]>): void {
    history.show(this.#with(change));
  }

  /** The props of a `TextField`, with any mistake that one of the results blames on it. */
  text(field: TextKey<PilesState[Tab]>, ...results: Followed<unknown>[]) {
    return {
      value: this.fields[field] as string,
      failure: failureAt(field, ...results),
      onchange: (text: string) => history.type(this.#with({ [field]: text } as Partial<PilesState[Tab]>)),
    };
  }

  /** The props of `Presets`. */
  get presets() {
    const presets: readonly Preset<Tab>[] = PRESETS[this.#tab];
    return {
      presets,
      onpick: ({ fields }: Preset<Tab>) => this.update(fields),
      isCurrent: ({ fields }: Preset<Tab>) =>
        JSON.stringify({ ...this.fields, ...fields }) === JSON.stringify(this.fields),
    };
  }
}
