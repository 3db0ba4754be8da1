import { z } from 'zod';
import { method } from '../api/method';
import type { ChangeAnswer } from './change';
import type { Cycles } from './cycles/find';
import {
  ANSWERS,
  BASES,
  LARGEST_AMOUNT,
  LONGEST_START,
  MOST_PIECES,
  MOST_UNITS,
  ORBIT_STEPS,
  PIGS,
  POWERS,
  START_DIGITS,
  STIES,
  TARGET,
} from './limits';
import type { Orbit } from './orbit';
import type { TillAnswer } from './paradox';
import type { PigsAnswer } from './pigs';
import { wholeWithin } from './searches';

const base = wholeWithin(BASES);
const decimal = (longest: number) => z.string().max(longest).regex(/^\d+$/);

const digitRule = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('factorial'), base }),
  z.object({ kind: z.literal('power'), base, power: wholeWithin(POWERS) }),
  z
    .object({ kind: z.literal('table'), base, values: z.array(decimal(31)) })
    .refine((table) => table.values.length === table.base, 'A table has one value for each digit.'),
  z.object({
    kind: z.literal('kaprekar'),
    base,
    digits: z.int().min(1).max(LONGEST_START),
    dropZeros: z.boolean(),
  }),
]);
const rule = z.union([digitRule, z.object({ kind: z.enum(['aliquot', 'collatz']), base: z.literal(10) })]);

const amount = z.number().min(0).max(LARGEST_AMOUNT).multipleOf(0.25);
const purse = z.array(amount.positive()).max(MOST_PIECES);
const money = z.union([
  z.object({ kind: z.enum(['sterling', 'us']) }),
  z.object({
    kind: z.literal('own'),
    pieces: z.array(z.object({ name: z.string().max(60), value: amount.positive() })).max(MOST_UNITS),
  }),
]);
const most = wholeWithin(ANSWERS);

export const numberOrbit = method(
  'numbers.orbit',
  z.object({ rule, start: decimal(2 * LONGEST_START), steps: wholeWithin(ORBIT_STEPS) }),
).returning<Orbit>();

export const numberCycles = method(
  'numbers.cycles',
  z.object({
    rule: digitRule,
    digits: wholeWithin(START_DIGITS).optional(),
    multipleOf: z.int().min(1).optional(),
  }),
).returning<Cycles>();

export const housePigs = method(
  'numbers.pigs',
  z.object({
    puzzle: z.object({
      pigs: wholeWithin(PIGS),
      sties: wholeWithin(STIES),
      target: wholeWithin(TARGET),
      pun: z.boolean(),
    }),
    most,
  }),
).returning<PigsAnswer>();

export const giveChange = method(
  'numbers.change',
  z.object({ puzzle: z.object({ money, price: amount, buyer: purse, seller: purse, friend: purse }), most }),
).returning<ChangeAnswer>();

export const tillParadox = method(
  'numbers.paradox',
  z.object({ money, till: purse, price: amount, notes: purse }),
).returning<TillAnswer>();
