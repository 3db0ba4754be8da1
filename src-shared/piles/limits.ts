/** For Peirce's arithmetic in the app and on sheets, where every card and every count of piles is listed. */
export const MOST_CARDS_LISTED = 1000;
/** For the circle's offers, a chain, Elmsley's placement and Gergonne's trick on the command line. */
export const MOST_CARDS_TABULATED = 10_000;
export const MOST_CHAIN_STEPS = 100;
export const MOST_GERGONNE_PILES = 52;
export const MOST_GERGONNE_ROUNDS = 20;
