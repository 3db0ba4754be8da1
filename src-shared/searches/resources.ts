import { z } from 'zod';
import { MEMORY, THREADS } from './limits';

/** What a search may use. Left out, it has every core and the usual memory. */
export const resourcesSchema = z.object({
  threads: z.int().min(THREADS.least).max(THREADS.most).optional(),
  memory: z.int().min(MEMORY.least).max(MEMORY.most).optional(),
});

export type Resources = z.infer<typeof resourcesSchema>;
