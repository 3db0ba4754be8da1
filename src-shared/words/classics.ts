import { splitWords, type Mnemonic } from './mnemonic';
import { tidyWord } from './letters';

export interface Classic {
  readonly words: string;
  readonly credit: string;
  readonly group?: number;
  readonly same?: string;
  /** The phrase that names the piles, if the cards go into piles first. */
  readonly piles?: string;
  /** It is here as it was printed, and does not work. */
  readonly misprint?: true;
}

export const COLLECTOR = 'From Singmaster’s Sources in Recreational Mathematics.';

export const MUTUS: Classic = {
  words: 'MUTUS DEDIT NOMEN COCIS',
  credit: 'The traditional Latin words.',
};

export const NEW_DEAL: Classic = {
  words: 'AGORA METER SCOTS GIMIC',
  piles: 'MAGIC STORE',
  credit: 'Gibson’s New Deal, laid out from ten piles.',
};

export const CLASSICS: readonly Classic[] = [
  MUTUS,
  { words: 'NOMEN MUTUS DEDIT RORIS', credit: 'A variant of the Latin words.' },
  { words: 'MATAS DEDIT NOMEN COCIS', credit: 'A variant of the Latin words.' },
  {
    words: 'MISAI TATLO NEMON VESUL',
    same: 'V=U',
    credit: 'In the old spelling, with V and U as one letter.',
  },
  { words: 'BIBLE ATLAS GOOSE THIGH', credit: 'Four everyday English words.' },
  { words: 'SHEER CHAFF USUAL COLOR', credit: 'English, with an American spelling.' },
  { words: 'DAVID LOVEL "IN YON" ABBEY', credit: 'English, with a phrase for its third row.' },
  { words: 'RUFUS STEEL TIARA FOLIO', credit: 'English, with a name.' },
  { words: 'UNDUE GOANO TETRA RIGID', credit: 'Near-English.' },
  NEW_DEAL,
  { words: 'НАУКА УМЕЕТ МНОГО ГИТИК', credit: 'The traditional Russian words.' },
  { words: 'LIVELY RHYTHM MUFFIN SUPPER SAVANT', credit: 'For 30 cards.' },
  { words: 'MEACOCK RODDING GUFFAWS TWIZZLE RHYTHMS KNUBBLY', credit: 'For 42 cards.' },
  { words: 'LIVINI LANATA LEVETE NOVOTO', group: 3, credit: 'For 24 cards in triples.' },
  { words: 'MUTUS DEDIT NOMEN COCUS', misprint: true, credit: 'As once misprinted.' },
];

/** In whatever order its rows stand. */
export function classicOf({ words }: Mnemonic): Classic | undefined {
  const wanted = words.toSorted().join();
  return CLASSICS.find((classic) => splitWords(classic.words).map(tidyWord).sort().join() === wanted);
}
