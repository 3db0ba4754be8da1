export const SMALLEST_WINDOW = 2;
/** Of a value in a search, on either side of zero. */
export const LARGEST_VALUE = 1000;
/** Of a sum in a rule, on either side of zero. */
export const LARGEST_SUM = 1_000_000;
export const LONGEST_SUM_LIST = 10_000;
export const MOST_COPIES = 1000;
export const MOST_PINS = 128;
/** Hours times values. A paused search notes every value that it has yet to try at every hour. */
export const MOST_CHOICES = 25_000;
