import { followOrbit } from '@shared/numbers/orbit';
import type { Rule } from '@shared/numbers/rule';
import { defineTask } from '../engine/task';

export const task = defineTask(
  'numberOrbit',
  ({ rule, start, steps }: { rule: Rule; start: string; steps: number }) =>
    followOrbit(rule, BigInt(start), steps),
);
