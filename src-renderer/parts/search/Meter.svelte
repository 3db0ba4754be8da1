<!-- @component How far a search has got. -->
<script lang="ts">
  interface Props {
    fraction: number;
    /** While nothing is happening. */
    resting?: boolean;
  }

  const { fraction, resting = false }: Props = $props();
</script>

<div role="progressbar" aria-label="Progress" aria-valuenow={Math.floor(fraction * 100)} class={{ resting }}>
  <span style:width="{fraction * 100}%"></span>
</div>

<style>
  div {
    flex: none;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }

  span {
    display: block;
    min-width: 6px;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width var(--travel) linear;
  }

  .resting span {
    background: var(--line-strong);
  }
</style>
