import { range } from '../../arithmetic';
import { type Face, shortName } from '../../cards/card';
import type { SetupMethod } from '../setup';

/** One moment of setting up a clock: cards on its face, or piles in a row, each from bottom to top. */
export type SetupFrame = { readonly caption: string } & (
  | { readonly ring: readonly (Face | null)[]; readonly lit: readonly number[] }
  | { readonly piles: readonly (readonly Face[])[] }
);

type MethodOf<Kind> = Extract<SetupMethod, { kind: Kind }>;

function stepFrames({ order, firstHour, pattern }: MethodOf<'steps'>): SetupFrame[] {
  let ring: (Face | null)[] = order.map(() => null);
  let place = firstHour - 1;
  const frames: SetupFrame[] = [{ caption: 'Start with an empty face.', ring, lit: [] }];
  order.forEach((face, turn) => {
    const step = turn === 0 ? 0 : pattern[(turn - 1) % pattern.length]!;
    place = (place + step) % order.length;
    ring = ring.with(place, face);
    const deal = turn === 0 ? 'Deal' : `Move on ${step}, and deal`;
    frames.push({ caption: `${deal} ${shortName(face)} to hour ${place + 1}.`, ring, lit: [place] });
  });
  return frames;
}

function swapFrames({ trueClock, swaps }: MethodOf<'swaps'>): SetupFrame[] {
  let ring = trueClock;
  const frames: SetupFrame[] = [{ caption: 'Start from a true clock.', ring, lit: [] }];
  for (const [a, b] of swaps) {
    ring = ring.with(a - 1, ring[b - 1]!).with(b - 1, ring[a - 1]!);
    frames.push({ caption: `Swap the cards at hours ${a} and ${b}.`, ring, lit: [a - 1, b - 1] });
  }
  return frames;
}

function pileFrames({ piles, dealInto }: MethodOf<'piles'>): SetupFrame[] {
  const gathered = piles.flat();
  const dealt = range(0, dealInto - 1).map((pile) =>
    gathered.toReversed().filter((_, turn) => turn % dealInto === pile),
  );
  const stacked = dealt.flat();
  return [
    { caption: `Start from ${piles.length} piles, shown with the top card last.`, piles },
    { caption: 'Gather from the right, each pile onto its neighbour.', piles: [gathered] },
    { caption: `Deal into ${dealInto} piles, left to right.`, piles: dealt },
    { caption: 'Gather in the same way.', piles: [stacked] },
    { caption: 'Deal clockwise from hour 1.', ring: stacked.toReversed(), lit: [] },
  ];
}

/** The method carried out, move by move. The last frame is the finished clock. */
export function setupFrames(method: SetupMethod): SetupFrame[] {
  if (method.kind === 'steps') return stepFrames(method);
  return method.kind === 'swaps' ? swapFrames(method) : pileFrames(method);
}
