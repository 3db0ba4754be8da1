import { forgetSearch, searchOperations } from '../searches/worker/operations';
import type { ThreadContext } from './protocol';
import type { Task } from './task';

const TASKS = import.meta.glob<Task<unknown, unknown>>('../tasks/*.ts', { import: 'task' });

interface TaskRequest {
  readonly name: string;
  readonly params: unknown;
  readonly memoryBytes: number;
}

/** All that a thread can be asked to do. */
export const operations = {
  ...searchOperations,
  async task({ name, params, memoryBytes }: TaskRequest, { report }: ThreadContext): Promise<unknown> {
    forgetSearch();
    const load = TASKS[`../tasks/${name}.ts`];
    if (!load) throw new Error(`There is no task called ${name}.`);
    return (await load()).run(params, { report, memoryBytes });
  },
};

export type Operations = typeof operations;
