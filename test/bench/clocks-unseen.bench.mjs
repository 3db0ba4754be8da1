import { raceClocks } from './support/clockRace.mjs';

export const title =
  'Counting clocks: other cases of the same kind, lopsided ranges and long windows among them';

const CASES = [
  [14, 5, '31..44'],
  [15, 4, '26..37'],
  [16, 3, '21..30'],
  [17, 5, '42..49'],
  [19, 4, '37..43'],
  [21, 6, '64..68'],
  [22, 4, '44..48'],
  [24, 3, '35..39'],
  [24, 6, '74..77'],
  [27, 2, '24..32'],
];

export function run(report) {
  return raceClocks(
    report,
    CASES.map(([hours, window, sums]) => ({ hours, window, sums })),
  );
}
