import type { Block, Text } from '../../sheets/sheet';
import { capitalised } from '../../text/phrases';
import { isChoice, type Arm, type Step, type StepOf } from '../language/steps';
import type { Wording } from './wording';

type Runs = Exclude<Text, string>;

const onLines = (parts: readonly Runs[]): Runs =>
  parts.flatMap((part, index) => (index > 0 ? ['\n', ...part] : part));
const isPatter = (step: Step): boolean => step.kind === 'remark' && step.remark === 'say';

/** The numbered steps of a performance, and the tables of outs to which they point. */
export class Performance {
  readonly items: Runs[] = [];
  readonly outs: Block[] = [];
  #patter: Runs[] = [];

  constructor(
    steps: readonly Step[],
    readonly wording: Wording,
  ) {
    this.#list(steps);
    if (this.#patter.length > 0) this.#add([]);
  }

  /** Patter goes with the step that follows it. */
  #add(runs: Runs): void {
    this.items.push(onLines([...this.#patter, runs].filter(({ length }) => length > 0)));
    this.#patter = [];
  }

  #list(steps: readonly Step[]): void {
    for (const step of steps) {
      if (isPatter(step)) this.#patter.push(this.#told(step));
      else if (step.kind === 'repeat') this.#repeat(step);
      else if (step.kind === 'branch' && step.outsFor) {
        const subject = this.wording.amount(step.outsFor);
        this.#add([`Look up ${subject} under Outs, and do what it says.`]);
        this.outs.push({
          kind: 'table',
          head: [`Step ${this.items.length}: ${subject}`, 'What to do'],
          rows: step.arms.map((arm) => [[{ bold: this.#numbersOf(arm) }], this.#inline(arm.steps)]),
        });
      } else if (this.#told(step).length > 0) this.#add(this.#told(step));
    }
  }

  #repeat({ count, steps }: StepOf<'repeat'>): void {
    const [opener, patter] = [this.items.length, this.#patter];
    this.#add([]);
    this.#list(steps);
    if (this.#patter.length > 0) this.#add([]);
    const [first, last] = [opener + 2, this.items.length];
    const which = last < first ? 'nothing' : first === last ? `step ${first}` : `steps ${first} to ${last}`;
    this.items[opener] = onLines([
      ...patter,
      [{ bold: `Do ${which}, ${this.wording.number(count)} times in all.` }],
    ]);
  }

  #numbersOf({ condition }: Arm): string {
    return condition?.kind === 'within' ? this.wording.stretches(condition.stretches) : 'Any other';
  }

  #inline(steps: readonly Step[]): Runs {
    const told = steps.map((step) => this.#told(step)).filter(({ length }) => length > 0);
    return told.length > 0 ? onLines(told) : ['Do nothing.'];
  }

  #told(step: Step): Runs {
    const { wording } = this;
    switch (step.kind) {
      case 'remark':
        return step.remark === 'say'
          ? [{ italic: `“${step.words}”` }]
          : step.remark === 'do'
            ? [step.words]
            : [];
      case 'expect':
        return [{ bold: `${capitalised(wording.condition(step.condition))}.` }];
      case 'repeat':
        return [`Do this ${wording.number(step.count)} times: [`, ...this.#inline(step.steps), ']'];
      case 'branch':
        return onLines(
          step.arms.map(({ condition, steps }, index) => [
            condition
              ? `${index > 0 ? 'Or else, if' : 'If'} ${wording.condition(condition)}: `
              : 'Otherwise: ',
            ...this.#inline(steps),
          ]),
        );
      default:
        return [isChoice(step) ? wording.choice(step) : wording.action(step)];
    }
  }
}
