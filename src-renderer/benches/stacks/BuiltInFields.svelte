<script lang="ts">
  import { settings } from '@renderer/app/settings.svelte';
  import Panel from '@renderer/parts/Panel.svelte';
  import Select from '@renderer/parts/Select.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { failureAt, follow } from '@renderer/state/results.svelte';
  import type { Face } from '@shared/cards/card';
  import { attempt } from '@shared/errors';
  import type { StacksState } from '@shared/stacks/benchState';
  import { BUILT_IN, builtInStack } from '@shared/stacks/builtIn';
  import { BUILT_IN_NAMES, type BuiltInName } from '@shared/stacks/names';
  import { stackText } from '@shared/stacks/stack';
  import { history } from './bench';

  type Rule = StacksState['rule'];

  const { faces }: { faces: readonly Face[] } = $props();
  const NAMES = BUILT_IN_NAMES.map((name) => [name, BUILT_IN[name].title] as const);

  const { rule } = $derived(history.value);
  const { takes, summary } = $derived(BUILT_IN[rule.name]);
  const made = follow(() => builtInStack(rule.name, rule, settings.language));
  const onTable = $derived(made.failure !== undefined || made.value?.join() === faces.join());

  function following(change: Partial<Rule>): Partial<StacksState> {
    const next = { ...rule, ...change };
    const cards = attempt(() => builtInStack(next.name, next, settings.language));
    return { rule: next, cards: cards.ok ? stackText(cards.value) : history.value.cards };
  }

  function choose(name: BuiltInName | 'own'): void {
    if (name === 'own') return;
    history.update({ ...following({ name, top: '' }), title: BUILT_IN[name].title, numberCards: false });
  }
</script>

{#snippet field(name: 'step' | 'suits' | 'top', label: string)}
  <TextField
    {label}
    numeric={name === 'step'}
    placeholder={name === 'top' ? 'Uncut' : undefined}
    value={rule[name]}
    failure={failureAt(name, made)}
    onchange={(text) => history.type(following({ [name]: text }))}
  />
{/snippet}

<Panel>
  <div class="fields" style:--field-width="5rem">
    <Select
      wide
      label="Built-in stack"
      hint={onTable ? summary : undefined}
      options={onTable ? NAMES : [['own', 'Your own order'] as const, ...NAMES]}
      value={onTable ? rule.name : 'own'}
      onchange={choose}
    />
    {#if onTable}
      {#if takes.includes('step')}{@render field('step', 'Step')}{/if}
      {#if takes.includes('suits')}{@render field('suits', 'Suit order')}{/if}
      {@render field('top', 'Top card')}
    {/if}
  </div>
</Panel>
