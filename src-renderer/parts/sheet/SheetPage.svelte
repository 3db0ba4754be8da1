<!-- @component One page of a layout, as the PDF will draw it. -->
<script lang="ts">
  import { BLANK } from '@shared/cards/art';
  import { CARD_WIDTH, INKS } from '@shared/cards/art/drawing';
  import { spokenLabel } from '@shared/cards/art/spokenLabel';
  import { CARD_EDGE_WIDTH, type PlacedMark, printedDetail } from '@shared/sheets/page';
  import { cardArtLink } from './cardSprite';

  interface Props {
    width: number;
    height: number;
    marks: readonly PlacedMark[];
    label: string;
  }

  const { width, height, marks, label }: Props = $props();

  // The app's theme may change the inks of cards; paper's inks stay.
  const PAPER_INKS = Object.entries(INKS)
    .map(([ink, colour]) => `--${ink}: ${colour}`)
    .join(';');
</script>

<div class="paper" style={PAPER_INKS} style:aspect-ratio="{width} / {height}">
  <svg viewBox="0 0 {width} {height}" role="group" aria-label={label}>
    {#each marks as mark (mark)}
      {#if mark.kind === 'text'}
        <text class={mark.font} x={mark.x} y={mark.y} font-size={mark.size} fill={mark.colour}>
          {mark.text}
        </text>
      {:else if mark.kind === 'path'}
        <path
          d={mark.d}
          transform="translate({mark.x} {mark.y}) scale({mark.scale})"
          fill={mark.fill ?? 'none'}
          stroke={mark.stroke}
          stroke-width={mark.width}
          stroke-dasharray={mark.dash}
        />
      {:else}
        {const scale = $derived(mark.width / CARD_WIDTH)}
        <g
          role="img"
          aria-label={spokenLabel(mark.face)}
          transform="translate({mark.x} {mark.y}) rotate({mark.turn ?? 0}) scale({scale})"
        >
          {#if !mark.bare}
            <path
              d={BLANK}
              fill={INKS['card-paper']}
              stroke={INKS['card-edge']}
              stroke-width={CARD_EDGE_WIDTH / scale}
            />
          {/if}
          <use href={cardArtLink(mark.face, printedDetail(mark))} />
        </g>
      {/if}
    {/each}
  </svg>
</div>

<style>
  @font-face {
    font-family: 'Sheet Regular';
    src: url('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf');
  }
  @font-face {
    font-family: 'Sheet Bold';
    src: url('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf');
  }
  @font-face {
    font-family: 'Sheet Italic';
    src: url('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Oblique.ttf');
  }
  @font-face {
    font-family: 'Sheet Display';
    src: url('dejavu-fonts-ttf/ttf/DejaVuSerifCondensed-Bold.ttf');
  }
  .paper {
    background: #fff;
    box-shadow: var(--card-shadow);
    content-visibility: auto;
    forced-color-adjust: none;
  }
  svg {
    display: block;
    width: 100%;
  }
  text {
    font-weight: normal;
    font-variant: normal;
    text-rendering: geometricPrecision;
    white-space: pre;
  }
  .regular {
    font-family: 'Sheet Regular', sans-serif;
  }
  .bold {
    font-family: 'Sheet Bold', sans-serif;
  }
  .italic {
    font-family: 'Sheet Italic', sans-serif;
  }
  .display {
    font-family: 'Sheet Display', serif;
  }
</style>
