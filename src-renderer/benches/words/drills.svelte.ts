import type { Face } from '@shared/cards/card';
import type { Lay, Laying } from '@shared/words/laying';
import type { Letter, Mnemonic, Spot } from '@shared/words/mnemonic';
import { freshFaces, hasSpot, sameSpot, shuffled, toggled } from './table';

/** How many questions later a missed one comes back. */
const RETRY_AFTER = 3;

/** A spectator names rows, and the user picks the cards. Every letter is asked before any is asked again. */
export class FindingDrill {
  faces = $state.raw<readonly Face[]>([]);
  picked = $state.raw<readonly Spot[]>([]);
  asked = $state(0);
  right = $state(0);
  streak = $state(0);
  #coming = $state.raw<readonly Letter[]>([]);

  constructor(readonly mnemonic: Mnemonic) {
    this.faces = freshFaces(mnemonic.rows * mnemonic.letters);
    this.#coming = shuffled(mnemonic.alphabet);
  }

  get letter(): Letter {
    return this.#coming[0]!;
  }

  get answered(): boolean {
    return this.picked.length === this.mnemonic.group;
  }

  get correct(): boolean {
    return this.answered && this.picked.every((spot) => hasSpot(this.letter.spots, spot));
  }

  pick(spot: Spot): void {
    if (this.answered) return this.next();
    this.picked = toggled(this.picked, spot, sameSpot);
    if (!this.answered) return;
    this.asked++;
    this.right += Number(this.correct);
    this.streak = this.correct ? this.streak + 1 : 0;
  }

  next(): void {
    const later = this.#coming.slice(1);
    const coming = this.answered && !this.correct ? later.toSpliced(RETRY_AFTER, 0, this.letter) : later;
    this.#coming = coming.length > 0 ? coming : shuffled(this.mnemonic.alphabet);
    this.picked = [];
  }
}

/** The user lays the cards out from memory: by choosing each card's place, or each place's pile. */
export class LayingDrill {
  faces = $state.raw<readonly Face[]>([]);
  laid = $state.raw<readonly Lay[]>([]);
  slips = $state(0);
  /** Whether the last try was wrong. */
  slipped = $state(false);

  constructor(
    readonly mnemonic: Mnemonic,
    readonly laying: Laying,
  ) {
    this.restart();
  }

  get next(): Lay | undefined {
    return this.laying.lays[this.laid.length];
  }

  faceAt(spot: Spot): Face | undefined {
    const lay = this.laid.find((other) => sameSpot(other, spot));
    return lay && this.faces[lay.card];
  }

  /** The cards of one group may take their letter's places in any order. */
  pickSpot(spot: Spot): void {
    if (!this.next || hasSpot(this.laid, spot)) return;
    this.#judge(hasSpot(this.next.letter.spots, spot), { ...this.next, ...spot });
  }

  pickPile(pile: number): void {
    if (this.next) this.#judge(this.laying.groups[pile] === this.next.letter, this.next);
  }

  restart(): void {
    this.faces = freshFaces(this.laying.lays.length);
    this.laid = [];
    this.slips = 0;
    this.slipped = false;
  }

  #judge(correct: boolean, lay: Lay): void {
    this.slipped = !correct;
    if (correct) this.laid = [...this.laid, lay];
    else this.slips++;
  }
}
