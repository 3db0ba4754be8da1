/** Of a mnemonic that is checked, and of a pattern. */
export const ROWS = { least: 2, most: 50 } as const;
export const LETTERS = { least: 2, most: 60 } as const;
export const GROUP = { least: 2, most: 10 } as const;

/** Of a search. Ten rows of pairs need 55 letters, and eleven would need more than an alphabet may have. */
export const SEARCH_ROWS = { least: 2, most: 10 } as const;
export const SEARCH_LETTERS = { least: 2, most: 20 } as const;
export const SEARCH_GROUP = { least: 2, most: 4 } as const;
export const LARGEST_ALPHABET = 64;

export const LARGEST_LIST_BYTES = 40_000_000;
export const MOST_LIST_WORDS = 2_000_000;
/** Words of the right length and shape for one search. */
export const MOST_FITTING_WORDS = 250_000;
export const MOST_BANNED = 10_000;
/** In characters, spaces included. */
export const LONGEST_WORD = 200;
