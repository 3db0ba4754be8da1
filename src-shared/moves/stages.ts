import { counted } from '../text/phrases';
import { packetFrame, placesOf, type Frame, type Heap } from './frame';
import type { Move } from './move';
import { apply } from './permutation';
import { effectOf, framesOf, moveText } from './vocabulary';

/** One move of a sequence. Cards are named by their places, from 0, at the start of the sequence. */
export interface Stage {
  /** A `repeat` only where it is too long to be shown pass by pass. */
  readonly move: Move;
  readonly before: readonly number[];
  readonly after: readonly number[];
}

const MOST_STAGES_UNROLLED = 120;

function unrolled(moves: readonly Move[], done: Move[] = []): Move[] {
  for (const move of moves) {
    if (move.kind !== 'repeat') {
      done.push(move);
      continue;
    }
    let left = move.count;
    for (let passes = 0; left > 0 && Math.max(passes, done.length) < MOST_STAGES_UNROLLED; passes++, left--) {
      const before = done.length;
      unrolled(move.moves, done);
      if (done.length === before) left = 1;
    }
    if (left > 0) done.push({ ...move, count: left });
  }
  return done;
}

/** The packet before and after each move, with repeats written out. */
export function stagesOf(moves: readonly Move[], size: number): Stage[] {
  let packet = placesOf(size);
  return unrolled(moves).map((move) => {
    const before = packet;
    packet = apply(before, effectOf([move], before.length));
    return { move, before, after: packet };
  });
}

/** The frames of a stage, with its cards named as the stage names them. */
function stageFrames({ move, before, after }: Stage): Frame[] {
  if (move.kind === 'repeat') return [packetFrame(`Do it ${counted(move.count, 'more time')}.`, after)];
  const named = (cards: readonly number[]): number[] => cards.map((place) => before[place]!);
  const heap = (one: Heap): Heap => ({ ...one, cards: named(one.cards) });
  return framesOf(move, before.length).map(({ caption, heaps, piles, lit }) => ({
    caption,
    heaps: heaps.map(heap),
    piles: piles?.map(heap),
    lit: named(lit),
  }));
}

/** The packet at the start, and then one frame for each move or, `inDetail`, every frame of each. */
export function framesOfStages(stages: readonly Stage[], size: number, inDetail: boolean): Frame[] {
  const frames = stages.flatMap((stage) =>
    inDetail ? stageFrames(stage) : [packetFrame(`After ${moveText(stage.move)}.`, stage.after)],
  );
  return [packetFrame('Hold the packet face down. It is shown top card first.', placesOf(size)), ...frames];
}

export function sequenceFrames(moves: readonly Move[], size: number, inDetail: boolean): Frame[] {
  return framesOfStages(stagesOf(moves, size), size, inDetail);
}
