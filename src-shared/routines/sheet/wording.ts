import { type Face, shortName, shortNames } from '../../cards/card';
import { attempt } from '../../errors';
import { dealWords, gatherWords } from '../../moves/kinds/piles';
import { namesIn, type Expression } from '../../moves/syntax/expression';
import { wordsOf } from '../../moves/vocabulary';
import { capitalised, counted, listed, ordinal } from '../../text/phrases';
import { joinWords } from '../../words/mnemonic';
import { mentionsOf } from '../language/mentions';
import type {
  Action,
  Amount,
  CardRef,
  Choice,
  Comparison,
  Condition,
  Placed,
  Stretch,
} from '../language/steps';
import { moveOf } from '../play/perform';
import { Sight } from '../play/sight';
import type { Stage } from '../play/stage';
import { EMPTY_TABLE, type Table } from '../play/table';

const MOST_FACES_LISTED = 60;
const COMPARISONS: Record<Comparison, string> = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is less than',
  '<=': 'is at most',
  '>': 'is more than',
  '>=': 'is at least',
};
const TALLIED = { red: 'red', black: 'black', faceUp: 'face-up' };

const inQuotes = (text: string): string => `“${text}”`;

function facesWords(faces: readonly Face[]): string {
  return shortNames(faces.slice(0, MOST_FACES_LISTED)) + (faces.length > MOST_FACES_LISTED ? ' …' : '');
}

/** Puts steps into sentences for someone at a table. */
export class Wording {
  /** @param examples For each line, a table that comes to it. */
  constructor(
    readonly text: string,
    readonly stage: Stage,
    readonly examples: ReadonlyMap<number, Table>,
  ) {}

  #constant(expression: Expression): number | undefined {
    if (namesIn(expression).some(({ name }) => name !== '?')) return undefined;
    const value = attempt(() => this.stage.number(expression, EMPTY_TABLE));
    return value.ok ? value.value : undefined;
  }

  number(expression: Expression): string {
    const typed = this.text.slice(expression.span.start, expression.span.end);
    const value = this.#constant(expression);
    return value === undefined ? inQuotes(typed) : shortName(value);
  }

  cards(count: Expression): string {
    return counted(this.number(count), 'card');
  }

  #topCards(count: Expression): string {
    return this.#constant(count) === 1 ? 'the top card' : `the top ${this.cards(count)}`;
  }

  stretches(stretches: readonly Stretch<Expression>[]): string {
    const words = stretches.map(([least, most]) =>
      least === most ? this.number(least) : `from ${this.number(least)} to ${this.number(most)}`,
    );
    return listed(words, 'or');
  }

  card(ref: CardRef): string {
    if (ref.kind === 'face') return shortName(ref.face);
    if (ref.kind === 'named') return inQuotes(ref.name);
    const place = this.#constant(ref.place);
    const nth = place === undefined ? `card number ${this.number(ref.place)}` : `the ${ordinal(place)} card`;
    const where =
      place === 1 && ref.from !== 'anticlockwise'
        ? `the ${ref.from} card`
        : nth + { top: '', bottom: ' from the bottom', anticlockwise: ' anticlockwise' }[ref.from];
    return ref.packet ? `${where} of ${inQuotes(ref.packet.name)}` : where;
  }

  amount(amount: Amount): string {
    switch (amount.kind) {
      case 'expression': {
        const { start, end } = amount.expression.span;
        const spelled = /^["“”„]/.test(this.text[start]!) && this.text.slice(start + 1, end);
        return spelled ? `the number of letters in ${inQuotes(spelled)}` : this.number(amount.expression);
      }
      case 'sum':
        return amount.from
          ? `the total of ${this.cards(amount.count)} in a row, from number ${this.number(amount.from)}`
          : `the total of ${this.#topCards(amount.count)}`;
      case 'value':
      case 'place':
        return `the ${amount.kind} of ${this.card(amount.card)}`;
      case 'letters':
        return `the number of letters in the ${amount.part} of ${this.card(amount.card)}`;
      case 'size':
        return 'the number of cards';
      case 'tally':
        return `the number of ${TALLIED[amount.aspect]} cards`;
    }
  }

  condition(condition: Condition): string {
    switch (condition.kind) {
      case 'is':
        return `${this.card(condition.card)} is ${this.card(condition.other)}`;
      case 'matches':
        return `${this.card(condition.card)} matches ${this.card(condition.other)} in ${condition.aspect}`;
      case 'facing':
        return `${this.card(condition.card)} is face ${condition.up ? 'up' : 'down'}`;
      case 'order':
        return `${condition.of === 'dealt' ? 'the cards were dealt in the order' : 'from the top, the packet is'} ${facesWords(condition.faces)}`;
      case 'groups':
        return `no ${condition.aspect} is repeated in any group of ${this.number(condition.size)}, counted from the top`;
      case 'within':
        return `${this.amount(condition.amount)} is ${this.stretches(condition.stretches)}`;
      case 'compare':
        return `${this.amount(condition.amount)} ${COMPARISONS[condition.sign]} ${this.number(condition.to)}`;
    }
  }

  choice(step: Choice): string {
    switch (step.kind) {
      case 'pickNumber':
        return `The spectator picks a number, ${this.stretches(step.stretches)}: call it ${inQuotes(step.as.name)}.`;
      case 'pickCard':
        return `The spectator picks any card, which stays where it is: call it ${inQuotes(step.as.name)}.`;
      case 'nameCard':
        return `The spectator names any card of a deck: call it ${inQuotes(step.as.name)}.`;
      case 'freeCut':
        return 'The spectator cuts anywhere, and completes the cut.';
      case 'bury':
        return `The spectator pushes ${this.#topCards(step.count)} into the packet, as a block, anywhere between two others.`;
      case 'riffle':
        return `The spectator lifts off ${this.#topCards(step.count)} and riffles the two parts together, once.`;
    }
  }

  action(step: Placed & Action): string {
    switch (step.kind) {
      case 'packet':
        return `Take the packet${step.as ? ` ${inQuotes(step.as.name)}` : ''}, face down.`;
      case 'use':
        return `Put down what you hold, and take the packet ${inQuotes(step.packet.name)}.`;
      case 'take':
        return `Put ${this.#topCards(step.count)} on the table as a block: call that packet ${inQuotes(step.as.name)}.`;
      case 'put':
        return `Put the packet ${inQuotes(step.packet.name)} ${step.onTop ? 'on top' : 'underneath'}.`;
      case 'keep':
        return `Keep ${this.#topCards(step.count)}, and put the rest aside.`;
      case 'turnOver':
        return step.count
          ? `Turn ${this.#topCards(step.count)} over, as one, back onto the packet.`
          : 'Turn the whole packet over.';
      case 'sort':
        return `Look at the top ${counted(step.faces.length, 'card')}, and put them in the order ${facesWords(step.faces)}.`;
      case 'circle':
        return 'Deal the cards clockwise into a circle, so that the last one lies at the top, like the 12 of a clock.';
      case 'layOut':
        return (
          `Picture the rows ${joinWords(step.mnemonic.words)}. Lay the cards face up, filling every spot of one letter ` +
          `before the next: ${step.mnemonic.alphabet.map(({ name }) => name).join(', ')}.`
        );
      case 'takeLetter':
        return `Ask which rows hold ${listed(step.cards.map((card) => this.card(card)))}. Take up the cards on the one letter that stands in just those rows.`;
      case 'gatherWith':
        return `Gather the piles face down, so that the one with ${this.card(step.card)} is number ${this.number(step.place)} from the top, and the others keep their order, leftmost highest.`;
      case 'setAside':
        return `Set the top card aside: call it ${inQuotes(step.as.name)}.`;
      case 'note':
        return `Note ${this.card(step.card)}: call it ${inQuotes(step.as.name)}.`;
      case 'let':
        return `Let ${inQuotes(step.as.name)} be ${this.amount(step.amount)}.`;
      default:
        return this.#move(step);
    }
  }

  /** A move whose numbers differ from case to case is given as it was written, and then by an example. */
  #move(step: Placed & Action): string {
    const table = this.examples.get(step.line);
    const names = mentionsOf(step).flatMap((mention) =>
      'name' in mention && mention.name !== '?' ? mention.name : [],
    );
    const marked = step.text.replace(/[\p{L}\d_]+/gu, (word) =>
      names.includes(word.toLowerCase()) ? inQuotes(word) : word,
    );
    const written = `${capitalised(marked)}.`;
    if (!table) return written;
    const sight = new Sight(this.stage, table);
    const words = attempt(() => {
      if (step.kind === 'dealPiles') return dealWords(sight.number(step.count), step.facing);
      const move = moveOf(step, sight)!;
      return move.kind === 'piles'
        ? gatherWords(move, table.hand.length)
        : wordsOf([move], table.hand.length)[0]!;
    });
    if (!words.ok) return written;
    const example = listed(
      [...new Set(names)].map((name) => `${inQuotes(name)} is ${table.numbers.get(name)}`),
    );
    const instruction = words.value.charAt(0).toLowerCase() + words.value.slice(1);
    if (example) return `${written} For example, if ${example}, ${instruction}`;
    if (step.kind !== 'gather' || step.gather.by !== 'peirce' || table.layout?.kind !== 'piles')
      return words.value;
    return (
      'Start with the pile on which the last card fell. If that is pile r, take every r-th pile round the table, ' +
      `counting the gaps too. With ${counted(table.layout.count, 'pile')}, ${instruction}`
    );
  }
}
