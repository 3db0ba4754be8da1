import { z } from 'zod';
import { type Face, isCard } from './card';

export const faceSchema = z.custom<Face>(
  (value) => isCard(value) || Number.isSafeInteger(value),
  'That is not a card.',
);
