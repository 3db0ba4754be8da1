import { attemptAsync } from '@shared/errors';

export interface Toast {
  readonly text: string;
  readonly tone: 'plain' | 'bad';
}

const SHOWN_FOR_MS = 5000;

let current = $state.raw<Toast>();

export const toasts = {
  get current(): Toast | undefined {
    return current;
  },
  dismiss(): void {
    current = undefined;
  },
};

/** Good news fades; bad news stays until it is dismissed. */
export function announce(text: string, tone: Toast['tone'] = 'plain'): void {
  const toast = { text, tone };
  current = toast;
  if (tone === 'plain') setTimeout(() => current === toast && toasts.dismiss(), SHOWN_FOR_MS);
}

/** For an action with no field of its own at which to show a failure. */
export async function announceFailure(action: () => unknown): Promise<void> {
  const outcome = await attemptAsync(action);
  if (!outcome.ok) announce(outcome.failure.message, 'bad');
}
