import { operations } from '@main/engine/operations';
import { serve } from '@main/engine/serve';
import { tasks } from './tasks';

serve({ ...operations, task: ({ name, params }, context) => tasks[name].run(params, context) });
