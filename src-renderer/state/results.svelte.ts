import { call } from '@renderer/app/service';
import type { Method } from '@shared/api/method';
import { attempt, attemptAsync, type Failure, UndecidedError } from '@shared/errors';

/** A result that follows the controls. While the input is wrong, the last good value stays. */
export interface Followed<Value> {
  readonly value: Value | undefined;
  readonly failure: Failure | undefined;
}

export interface Fetched<Value> extends Followed<Value> {
  readonly busy: boolean;
  cancel(): void;
}

/** For quick, pure work in the page. `compute` throws InputError at bad input. */
export function follow<Value>(compute: () => Value): Followed<Value> {
  let lastGood: Value | undefined;
  const current = $derived.by(() => {
    const outcome = attempt(compute);
    if (outcome.ok) lastGood = outcome.value;
    return { value: lastGood, failure: outcome.ok ? undefined : outcome.failure };
  });
  return {
    get value() {
      return current.value;
    },
    get failure() {
      return current.failure;
    },
  };
}

/**
 * For work in the service. It asks again when the parameters change, and cancels the request before.
 * `readParams` may throw InputError, or return `undefined` when there is nothing to ask.
 * Call it while a component is being created.
 */
export function followRemote<Params, Result>(
  method: Method<Params, Result>,
  readParams: () => NoInfer<Params> | undefined,
  { delayMs = 60 } = {},
): Fetched<Result> {
  let value = $state.raw<Result>();
  let failure = $state.raw<Failure>();
  let busy = $state(false);
  let request: AbortController | undefined;

  const params = follow(readParams);
  // Text compares by content, so a change elsewhere in the bench's state asks nothing again.
  const paramsJson = $derived(params.failure ? undefined : JSON.stringify(params.value));

  async function ask(json: string, controller: AbortController): Promise<void> {
    const outcome = await attemptAsync(() => call(method, JSON.parse(json) as Params, controller.signal));
    if (request !== controller) return;
    busy = false;
    failure = outcome.ok ? undefined : outcome.failure;
    if (outcome.ok) value = outcome.value;
  }

  $effect(() => {
    const json = paramsJson;
    busy = json !== undefined;
    if (json === undefined) return;
    const controller = (request = new AbortController());
    const timer = setTimeout(() => void ask(json, controller), delayMs);
    return () => {
      request = undefined;
      clearTimeout(timer);
      controller.abort();
    };
  });

  return {
    get value() {
      return value;
    },
    get failure() {
      return params.failure ?? failure;
    },
    get busy() {
      return busy;
    },
    cancel: () => request?.abort(new UndecidedError('Cancelled.')),
  };
}

/**
 * Whether the work has been busy for `quietMs`. Quicker work shows no sign, so that nothing flickers as one types.
 * Call it while a component is being created.
 */
export function followDelay(isBusy: () => boolean, quietMs: number): { readonly slow: boolean } {
  const delay = $state({ slow: false });
  $effect(() => {
    delay.slow = false;
    if (!isBusy()) return;
    const timer = setTimeout(() => (delay.slow = true), quietMs);
    return () => clearTimeout(timer);
  });
  return delay;
}

/** The failure, if it belongs beside this field. */
export function failureAt(field: string, ...results: Followed<unknown>[]): Failure | undefined {
  return results.map((result) => result.failure).find((failure) => failure?.field === field);
}
