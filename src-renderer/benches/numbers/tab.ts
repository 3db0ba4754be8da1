import type { Sheet } from '@shared/sheets/sheet';

export interface Actions {
  readonly sheet: () => Sheet;
  readonly routine?: () => string;
}

/** What each tab exports, for the buttons in the bench's header. */
export interface Tab {
  /** `undefined` while there is no result. */
  actions(): Actions | undefined;
}

export const ANSWERS_LISTED = 200;

/** A place derived from this goes back to 0 whenever `list` is replaced. */
export function firstOf(list: unknown): number {
  void list;
  return 0;
}
