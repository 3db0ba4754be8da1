import { z } from 'zod';
import { method } from '../api/method';
import { resourcesSchema } from '../searches/resources';
import { PAPERS } from '../sheets/sheet';
import { LANGUAGES } from '../text/language';

/** A setting that is left out has its default. */
export const settingsSchema = resourcesSchema
  .extend({
    paper: z.enum(PAPERS),
    /** The language in which cards are typed and spelled. */
    language: z.enum(LANGUAGES),
    theme: z.enum(['system', 'light', 'dark']),
    fourColour: z.boolean(),
    suggestions: z.boolean(),
  })
  .partial();

export type StoredSettings = z.infer<typeof settingsSchema>;

export const readSettings = method('settings.read', z.object({})).returning<StoredSettings>();
export const writeSettings = method('settings.write', settingsSchema).returning<null>();
