export const MOST_SHEETS = 100;
export const MOST_PAGES = 200;
/** Of all the sheets together, as JSON. */
export const MOST_CHARACTERS = 1_000_000;
/** A title, a subtitle or a credit. */
export const LONGEST_TITLE = 500;
export const MOST_RING_CARDS = 64;
export const MOST_COLUMNS = 8;
export const MOST_TABLE_COLUMNS = 32;
export const MOST_ANSWER_LINES = 100;
/** Columns on a crib are two deep. */
export const DEEPEST_NESTING = 3;
