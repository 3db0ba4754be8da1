import { type Face, shortName } from '@shared/cards/card';
import type { Lay, Laying } from '@shared/words/laying';
import { type Letter, letterIn, type Mnemonic, type Spot } from '@shared/words/mnemonic';
import { groupName, groupsName } from '@shared/words/wording';
import { freshFaces, sameSpot, toggled } from './table';

/** One run through the trick: the laying, step by step, and then the rows that a spectator names. */
export class Performance {
  /** How many cards have been laid. */
  step = $state(0);
  faces = $state.raw<readonly Face[]>([]);
  named = $state.raw<readonly number[]>([]);

  constructor(
    readonly mnemonic: Mnemonic,
    readonly laying: Laying,
  ) {
    this.faces = freshFaces(laying.lays.length);
  }

  get laid(): readonly Lay[] {
    return this.laying.lays.slice(0, this.step);
  }

  get allLaid(): boolean {
    return this.step === this.laying.lays.length;
  }

  get answer(): Letter | undefined {
    return letterIn(this.mnemonic, this.named);
  }

  get caption(): string {
    const { group, alphabet } = this.mnemonic;
    const lay = this.laid.at(-1);
    if (!lay) return `Deal ${alphabet.length} ${groupsName(group)}. Each spectator remembers one.`;
    const [card, letter] = [shortName(this.faces[lay.card]!), lay.letter.name];
    const place = `row ${lay.row + 1}, place ${lay.column + 1}`;
    if (this.laying.fromPiles) return `For ${place}, take ${card} from pile ${letter}.`;
    if (lay.card === 0)
      return `Gather the ${groupsName(group)} unsplit. ${card} goes on ${letter}: ${place}.`;
    if (lay.card % group === 0)
      return `A new ${groupName(group)}: ${card} goes on ${letter}, the first free letter.`;
    return `${card} goes on the ${group === 2 ? 'other' : 'next'} ${letter}: ${place}.`;
  }

  faceAt(spot: Spot): Face | undefined {
    const lay = this.laid.find((other) => sameSpot(other, spot));
    return lay && this.faces[lay.card];
  }

  toggleRow(row: number): void {
    this.nameRows(toggled(this.named, row, Object.is).sort((a, b) => a - b));
  }

  goTo(step: number): void {
    this.step = step;
    this.named = [];
  }

  /** Rows can be named only once the cards are down, so this lays them all. */
  nameRows(rows: readonly number[]): void {
    this.step = this.laying.lays.length;
    this.named = rows;
  }

  shuffle(): void {
    this.faces = freshFaces(this.faces.length);
    this.goTo(0);
  }
}
