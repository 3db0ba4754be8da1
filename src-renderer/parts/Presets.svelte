<!-- @component Ready-made starting points, as a row of chips. -->
<script lang="ts" generics="Preset extends { readonly name: string }">
  import Button from './Button.svelte';

  interface Props {
    presets: readonly Preset[];
    onpick: (preset: Preset) => void;
    isCurrent?: (preset: Preset) => boolean;
  }

  const { presets, onpick, isCurrent }: Props = $props();
</script>

<div class="row" role="group" aria-label="Presets">
  {#each presets as preset (preset.name)}
    <Button look="chip" aria-pressed={isCurrent?.(preset)} onclick={() => onpick(preset)}>
      {preset.name}
    </Button>
  {/each}
</div>

<style>
  div {
    gap: 0.35rem;
  }
</style>
