import type { PilesState, PilesTab } from './benchState';

export interface Preset<Tab extends PilesTab> {
  readonly name: string;
  readonly fields: Partial<PilesState[Tab]>;
}

export const PRESETS: { readonly [Tab in PilesTab]: readonly Preset<Tab>[] } = {
  deal: [
    { name: 'One suit', fields: { cards: '13', piles: '5', imagined: false } },
    { name: 'Peirce’s 53', fields: { cards: '53', piles: '12', imagined: false } },
    { name: '52, imagine one', fields: { cards: '52', piles: '12', imagined: true } },
  ],
  chain: [
    { name: 'Cut, then deal', fields: { cards: '11', steps: 'cut 3; deal 5' } },
    { name: 'Deal, then cut', fields: { cards: '11', steps: 'deal 5; cut 3' } },
    { name: 'A long mix', fields: { cards: '13', steps: 'cut 4; deal 3; cut 9; deal 2; cut 1' } },
  ],
  circle: [
    { name: 'One suit', fields: { cards: '13', imagined: false, cut: '0', first: '' } },
    { name: 'The spectator’s choice', fields: { cards: '13', imagined: false, cut: '6', first: '2' } },
    { name: 'Ten cards', fields: { cards: '10', imagined: false, cut: '0', first: '' } },
    { name: 'Peirce’s 53', fields: { cards: '53', imagined: false, cut: '0', first: '' } },
  ],
  shuffle: [
    { name: 'Out faro', fields: { cards: '52', moves: 'faro out' } },
    { name: 'Four out faros', fields: { cards: '52', moves: 'repeat 4; faro out; end' } },
    { name: 'In faro, with jokers', fields: { cards: '54', moves: 'faro in' } },
    { name: 'Monge', fields: { cards: '52', moves: 'monge' } },
    { name: 'Milk', fields: { cards: '12', moves: 'milk' } },
    { name: 'Three COATs', fields: { cards: '13', moves: 'repeat 3; coat 9; end' } },
    {
      name: 'Uneven piles',
      fields: { cards: '13', moves: 'deal 3 piles face down; gather leftmost on top' },
    },
  ],
  elmsley: [
    { name: 'Top to 15th', fields: { cards: '52', from: '1', to: '15' } },
    { name: 'Top to bottom', fields: { cards: '52', from: '1', to: '52' } },
    { name: '20th to the top', fields: { cards: '52', from: '20', to: '1' } },
  ],
  gergonne: [
    {
      name: '21 cards',
      fields: { cards: '21', piles: '3', rounds: '3', facing: 'up', given: 'gathers', gathers: 'middle' },
    },
    {
      name: '27, any place',
      fields: { cards: '27', piles: '3', rounds: '3', facing: 'up', given: 'place', place: '20' },
    },
    {
      name: '25 in two rounds',
      fields: { cards: '25', piles: '5', rounds: '2', facing: 'up', given: 'gathers', gathers: 'middle' },
    },
  ],
};

export const EXAMPLE_MOVES: readonly string[] = [
  'faro out',
  'faro in',
  'faro out cutting 5',
  'faro in cutting 5',
  'reverse faro out',
  'reverse faro in',
  'monge',
  'milk',
  'coat 5',
  'cut 1',
  'under 3',
  'reverse',
  'reverse 5',
  'discard 1',
  'deal UD',
  'deal 3 piles face up; gather leftmost on top',
  'deal 3 piles face down; gather rightmost on top',
  'deal 3 piles face up; gather pile 1 in place 2',
  'deal 3 piles face down; gather in order 2 3 1',
  "deal 5 piles face up; gather by Peirce's rule",
  'repeat 2; faro out; end',
];
