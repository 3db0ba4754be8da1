/** Whole permutations, and single entries of a pattern that does not repeat. */
export const MOST_CARDS_DEALT = 100_000_000;
/** Single entries of a repeating pattern. */
export const LARGEST_PACKET = 10n ** 100n;

export const LONGEST_PATTERN = 10_000;
export const DEEPEST_BRACKETS = 50;
/** Three periods still add up exactly in a double. */
export const LONGEST_PERIOD = 1e15;
export const LARGEST_SEED = 2 ** 32 - 1;

export const MOST_LETTERS = 1000;
/** Corrected numbers are spelled out one by one, where plain ones come from tables. */
export const MOST_CORRECTED_NUMBERS = 1_000_000;
