import { operations } from './operations';
import { serve } from './serve';

serve(operations);
