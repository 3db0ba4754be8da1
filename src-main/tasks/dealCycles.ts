import { cycleLengths, cyclesOfOrder, periodOf } from '@main/dealing/cycles';
import { Dealer, wholeDealSize } from '@main/dealing/dealer';
import { defineTask } from '@main/engine/task';
import type { CycleRequest, CycleSurvey } from '@shared/dealing/api';
import { MOST_TABLE_CARDS } from '@shared/dealing/limits';
import { readSchedule } from '@shared/dealing/request';

export const task = defineTask('dealCycles', ({ dealing, size, pile }: CycleRequest): CycleSurvey => {
  const order = new Dealer().deal(readSchedule(dealing), wholeDealSize(BigInt(size)));
  if (pile) order.reverse();
  const cycles = order.length <= MOST_TABLE_CARDS ? cyclesOfOrder(order) : undefined;
  const lengths = cycleLengths(order);
  return { size, pile, period: String(periodOf(lengths)), lengths, cycles };
});
