import { mod } from '@shared/arithmetic';

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Where an arrow key leads from `place`, going round `size` places. `undefined` for any other key. */
export function placeByArrow({ key }: KeyboardEvent, place: number, size: number): number | undefined {
  const step = STEPS[key];
  return step && mod(place + step, size);
}
