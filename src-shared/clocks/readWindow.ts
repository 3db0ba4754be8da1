import { readWholeNumber } from '../text/wholeNumber';
import { SMALLEST_WINDOW } from './limits';

export function readWindow(text: string, hours: number): number {
  const bounds = { least: SMALLEST_WINDOW, most: hours - 1 };
  return readWholeNumber(text, `The window of a ring of ${hours} hours`, bounds);
}
