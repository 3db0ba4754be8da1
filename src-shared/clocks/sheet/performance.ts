import type { Force } from '../force';
import type { ClockSetup } from '../setup';

export function performance({
  setup,
  window,
}: {
  setup: ClockSetup;
  window: string;
  force: Force | undefined;
}) {
  return {
    effect: `A volunteer adds any ${window} neighbouring cards of a face-down clock, and the total leads to your prediction.`,
    steps: [
      'Deal the clock face down.',
      `Have ${window} neighbours turned up and added. ${setup.counting}`,
      'Use the out for the total.',
    ],
  };
}
