<!-- @component A few headline values, each under its name. -->
<script lang="ts">
  interface Props {
    figures: readonly (readonly [name: string, value: string | number])[];
  }

  const { figures }: Props = $props();
</script>

<dl>
  {#each figures as [name, value] (name)}
    <div>
      <dt class="note">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-small) 1.8rem;
  }
  div {
    min-width: 0;
  }
  dd {
    font: 600 1.3rem / 1.25 var(--font-display);
    overflow-wrap: anywhere;
  }
</style>
