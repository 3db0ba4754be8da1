import { fold } from './vocabulary';

export type Column = 'card' | 'rank' | 'suit' | 'place' | 'title';

/** Folded, in the six languages. Where two columns claim one job, the earlier name wins. */
const HEADINGS: Record<Column, string> = {
  card: 'card cards cardname playingcard karte karten carte cartes carta cartas kaart kaarten',
  rank: 'rank value cardvalue rang wert valeur valor waarde valore',
  suit: 'suit suits farbe couleur enseigne palo kleur seme',
  place:
    'position posicion positie posizione pos stackposition cardposition place platz plaats posto hour order ordre orden ordine stacknumber cardnumber cardno number nummer numero num no nr n # index',
  title: 'title titel titre titulo titolo',
};

const LONGEST_HEADING = 60;

const COLUMNS = new Map(
  (Object.entries(HEADINGS) as [Column, string][]).flatMap(([column, names]) =>
    names.split(' ').map((name, preference) => [name, { column, preference }] as const),
  ),
);

export function columnHeaded(heading: string): { column: Column; preference: number } | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  return COLUMNS.get(fold(heading).replace(/\(.*\)|[^\p{L}#]/gu, ''));
}

export function columnsFor(headings: readonly string[], wanted: Column): number[] {
  return headings.flatMap((heading, at) => (columnHeaded(heading)?.column === wanted ? [at] : []));
}

export function headsATable(headings: readonly string[]): boolean {
  return columnsFor(headings, 'card').length + columnsFor(headings, 'rank').length > 0;
}
