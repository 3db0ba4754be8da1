<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
    /** A tooltip. */
    hint?: string;
    disabled?: boolean;
  }

  const { label, checked, onchange, hint, disabled = false }: Props = $props();
</script>

<label title={hint} class={{ disabled }}>
  <input type="checkbox" {disabled} bind:checked={() => checked, onchange} />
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
  .disabled {
    color: var(--ink-soft);
    cursor: default;
  }
  input {
    flex: none;
    width: 1rem;
    height: 1rem;
    margin: 0;
  }
</style>
