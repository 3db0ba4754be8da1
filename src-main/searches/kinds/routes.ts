import { type RouteHit, type RouteQuery, routeSearch } from '@shared/routes/query';
import { RouteExplorer } from '../../routes/explorer';
import type { SearchKind } from '../kind';

export const kind: SearchKind<RouteQuery, RouteHit> = {
  type: routeSearch,
  kernel: 'routes',
  open: (query, { memoryBytes }) => new RouteExplorer(query, memoryBytes),
  budget: 2 ** 17,
  solitary: true,
};
