<script lang="ts">
  import Dialog from '@renderer/parts/Dialog.svelte';
  import { version } from '../../../package.json';
  import logo from '../logo.svg';

  const { onclose }: { onclose: () => void } = $props();

  const notices = fetch('third-party-notices.txt').then((response) => response.text());
</script>

<Dialog title="About Deckwright" width="46rem" {onclose}>
  <div class="row">
    <img src={logo} alt="" width="56" height="56" />
    <p>
      <strong>Deckwright {version}</strong>, a workbench for mathematical card magic.<br />
      Free software under the MIT licence. It never uses the network.
    </p>
  </div>
  <h3>Licences of what it ships</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (focus lets the keyboard scroll the text) -->
  <pre
    tabindex="0">{#await notices}Loading…{:then text}{text}{:catch}The licences could not be read.{/await}</pre>
</Dialog>

<style>
  pre {
    height: 22rem;
    margin: 0;
    padding: 0.7rem 0.9rem;
    overflow-y: auto;
    border-radius: var(--radius-small);
    background: var(--sunken);
    font-size: var(--text-small);
    white-space: pre-wrap;
  }
</style>
