import Scroll from '@lucide/svelte/icons/scroll-text';
import type { Bench } from '@renderer/app/bench';
import { History } from '@renderer/state/history.svelte';
import { InputError } from '@shared/errors';
import { routinesState } from '@shared/routines/benchState';
import { LONGEST_ROUTINE } from '@shared/routines/limits';
import { counted } from '@shared/text/phrases';

export const history = new History(routinesState);

/** Takes the place of the routine in the editor, which Undo brings back. */
export function openRoutine(text: string): void {
  if (text.length > LONGEST_ROUTINE)
    throw new InputError(
      `That is too long for a routine: the limit is ${counted(LONGEST_ROUTINE, 'character')}.`,
    );
  history.update({ text, ranges: [], picked: [] });
}

export const bench: Bench = {
  id: 'routines',
  title: 'Routines',
  icon: Scroll,
  order: 5,
  history,
  view: () => import('./RoutinesBench.svelte'),
  suggestion: { text: 'Prove the love ritual', start: () => openRoutine(routinesState.initial.text) },
  accepts: { routine: openRoutine },
};
