<script lang="ts">
  import Select from '@renderer/parts/Select.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { failureAt, type Followed } from '@renderer/state/results.svelte';
  import type { WordsState } from '@shared/words/benchState';
  import type { WordRules } from '@shared/words/query';
  import { usualLetters } from '@shared/words/size';
  import { history } from './bench';

  const { reading }: { reading: Followed<WordRules> } = $props();

  const GROUPS = [
    ['2', 'Pairs'],
    ['3', 'Triples'],
    ['4', 'Fours'],
  ] as const;

  const rules = $derived(history.value.rules);
  const usual = $derived(usualLetters(Number(rules.rows), Number(rules.group)) || '');

  function field(name: keyof WordsState['rules']) {
    return {
      value: rules[name],
      failure: failureAt(name, reading),
      onchange: (typed: string) => history.type({ rules: { ...rules, [name]: typed } }),
    };
  }
</script>

<div class="fields" style:--field-width="30%">
  <TextField numeric label="Rows" {...field('rows')} />
  <TextField numeric label="Letters in a row" placeholder={String(usual)} {...field('letters')} />
  <Select label="Cards go in" options={GROUPS} {...field('group')} />
</div>
<div class="fields" style:--field-width="30%">
  <TextField label="Must include" placeholder="a word or a name" {...field('include')} />
  <TextField label="Fixed rows" placeholder="such as 1=SPELL" {...field('fixed')} />
  <TextField label="Never use" placeholder="none" {...field('ban')} />
</div>
