<script lang="ts">
  import { BLANK } from '@shared/cards/art';
  import { CARD_HEIGHT, CARD_WIDTH, INKS } from '@shared/cards/art/drawing';
  import { spokenLabel } from '@shared/cards/art/spokenLabel';
  import type { Face } from '@shared/cards/card';
  import { cardArtLink } from './sheet/cardSprite';

  const { face }: { face: Face | 'back' } = $props();
</script>

<span class="playing-card" role="img" aria-label={spokenLabel(face)}>
  <svg viewBox="{-CARD_WIDTH / 2} {-CARD_HEIGHT / 2} {CARD_WIDTH} {CARD_HEIGHT}" aria-hidden="true">
    <path
      d={BLANK}
      style:fill="var(--card-paper, {INKS['card-paper']})"
      style:stroke="var(--card-edge, {INKS['card-edge']})"
    />
    <use class="full" href={cardArtLink(face, 'full')} />
    <use class="simple" href={cardArtLink(face, 'simple')} />
  </svg>
</span>

<style>
  .playing-card {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    container-type: inline-size;
  }

  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  path {
    stroke-width: 0.75px;
    vector-effect: non-scaling-stroke;
  }

  .simple {
    display: none;
  }

  @container (width < 48px) {
    .full {
      display: none;
    }

    .simple {
      display: inline;
    }
  }
</style>
