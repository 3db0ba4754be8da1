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
