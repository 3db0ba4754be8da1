import { type Method, type Topic, validate } from '@shared/api/method';
import type { Host } from './host';

/** The part of the service that outlives a request. */
export interface ServiceScope {
  readonly host: Host;
  readonly publish: <Payload>(topic: Topic<Payload>, payload: Payload) => void;
  /** Calls `create` once for each service, and answers with that same value from then on. */
  readonly shared: <Value>(create: (scope: ServiceScope) => Value) => Value;
  readonly onClose: (release: () => Promise<void> | void) => void;
}

export interface CallContext extends ServiceScope {
  readonly signal: AbortSignal;
}

export interface Implementation {
  readonly name: string;
  run(params: unknown, context: CallContext): unknown;
}

/** For work that is quick or waits on I/O. Long computations belong in a task: see `engine/tasks.ts`. */
export function implement<Params, Result>(
  method: Method<Params, Result>,
  handle: (params: Params, context: CallContext) => Promise<NoInfer<Result>> | NoInfer<Result>,
): Implementation {
  return { name: method.name, run: (params, context) => handle(validate(method.params, params), context) };
}
