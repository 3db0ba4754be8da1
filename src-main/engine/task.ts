export interface TaskContext {
  /** From 0 to 1. Cheap enough to call thousands of times a second. */
  readonly report: (fraction: number) => void;
  /** The heap is capped for you; typed arrays and kernels must keep within this by themselves. */
  readonly memoryBytes: number;
}

/** One computation off the main thread. Parameters and result cross by structured clone. */
export interface Task<Params, Result> {
  readonly name: string;
  run(params: Params, context: TaskContext): Promise<Result> | Result;
}

/** Export it as `task` from `src-main/tasks/<name>.ts`. It need not look out for cancellation: its thread is ended. */
export function defineTask<Params, Result>(
  name: string,
  run: Task<Params, Result>['run'],
): Task<Params, Result> {
  return { name, run };
}
