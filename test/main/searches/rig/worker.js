import { searchOperations } from '@main/searches/worker/operations';
import { serve } from '@main/engine/serve';
import { tasks } from './tasks';

serve({ ...searchOperations, task: ({ name, params }, context) => tasks[name].run(params, context) });
