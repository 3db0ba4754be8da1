<script lang="ts">
  import logo from './logo.svg';
  import { addressOf, benches, currentBench } from './navigation.svelte';
  import SidebarFoot from './SidebarFoot.svelte';
</script>

<aside>
  <div class="brand"><img src={logo} alt="" width="28" height="28" /><span>Deckwright</span></div>
  <nav aria-label="Benches">
    {#each benches as bench (bench.id)}
      <a href={addressOf(bench)} aria-current={bench === currentBench() ? 'page' : undefined}>
        <bench.icon size={18} aria-hidden="true" />
        <span>{bench.title}</span>
        {#if bench.badge}<bench.badge />{/if}
      </a>
    {/each}
  </nav>
  <SidebarFoot />
</aside>

<style>
  aside {
    --focus: var(--gold);
    display: flex;
    flex-direction: column;
    width: 11rem;
    padding: 0.9rem 0.6rem 0.5rem;
    overflow-y: auto;
    background: var(--rail);
    color: var(--on-felt-soft);
  }
  nav {
    flex: 1;
    margin-bottom: 0.6rem;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    margin: 0 0.3rem 1rem;
    color: var(--on-felt);
    font: 600 1.15rem var(--font-display);
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.65rem;
    margin-bottom: 2px;
    padding: 0.42rem 0.65rem;
    border-radius: var(--radius-small);
    color: inherit;
    font-weight: 500;
    text-decoration: none;
    transition: background var(--quick);
  }
  a span {
    flex: 1;
  }
  a:hover {
    background: rgb(255 255 255 / 7%);
  }
  a[aria-current] {
    background: rgb(255 255 255 / 12%);
    color: var(--gold);
  }
</style>
