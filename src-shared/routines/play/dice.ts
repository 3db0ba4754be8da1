import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Gives a number from 0 to `sides − 1`. */
export type Dice = (sides: number) => number;

export function seededDice(seed: number): Dice {
  let generator: ReturnType<typeof mersenne> | undefined;
  return (sides) => uniformInt((generator ??= mersenne(seed)), 0, sides - 1);
}
