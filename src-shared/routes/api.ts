import { z } from 'zod';
import { faceSchema } from '../cards/faceSchema';
import { method, topic } from '../api/method';
import { resourcesSchema } from '../searches/resources';
import { type RouteAnswer, routeQuerySchema } from './query';

export interface RouteProgress {
  /** Of the memory that the search may fill. */
  readonly fraction: number;
  /** No route has this many moves or fewer. */
  readonly depth?: number;
}

const request = z.object({
  query: routeQuerySchema,
  faces: z.array(faceSchema),
  memory: resourcesSchema.shape.memory,
});

/** The request comes back with its answer, which can then stay on show while the next is being typed. */
export type FoundRoute = z.infer<typeof request> & { readonly answer: RouteAnswer };

export const findRoute = method('routes.find', request).returning<FoundRoute>();
export const routeProgress = topic<RouteProgress>('routes.progress');
