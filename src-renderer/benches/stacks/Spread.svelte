<!-- @component A packet in rows of thirteen, as wide as the felt. -->
<script lang="ts">
  import Packet from '@renderer/parts/Packet.svelte';
  import type { ComponentProps } from 'svelte';

  const packet: ComponentProps<typeof Packet> = $props();
</script>

<div class="room">
  <Packet captions="places" cardWidth="calc((100cqw - 3.7rem) / 13)" {...packet} />
</div>

<style>
  .room {
    width: 100%;
    max-width: 92vh;
    margin: auto;
    container-type: inline-size;
  }
</style>
