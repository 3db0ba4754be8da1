import { z } from 'zod';
import { method } from './method';

/** What became of a file that the service made for the user. */
export type Delivery =
  | { readonly kind: 'saved'; readonly path: string }
  | { readonly kind: 'opened' }
  | { readonly kind: 'cancelled' }
  /** The browser must fetch it: as a download, or in a new tab for printing. */
  | { readonly kind: 'download' | 'view'; readonly url: string };

export const LONGEST_SAVED_TEXT = 20_000_000;

export const saveText = method(
  'files.saveText',
  z.object({ name: z.string().min(1).max(200), text: z.string().max(LONGEST_SAVED_TEXT) }),
).returning<Delivery>();
