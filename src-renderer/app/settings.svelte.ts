import type { Paper } from '@shared/sheets/sheet';
import type { Language } from '@shared/text/language';

interface Settings {
  paper: Paper;
  /** The language in which cards are typed and spelled. */
  language: Language;
}

const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

export const settings: Settings = $state({
  paper: LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4',
  language: 'en',
});
