<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
    /** A tooltip. */
    hint?: string;
  }

  const { label, checked, onchange, hint }: Props = $props();
</script>

<label title={hint}>
  <input type="checkbox" bind:checked={() => checked, onchange} />
  {label}
</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 1.5rem;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1rem;
    height: 1rem;
    margin: 0;
  }
</style>
