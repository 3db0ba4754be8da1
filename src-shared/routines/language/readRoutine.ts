import { InputError } from '../../errors';
import { decodeText } from '../../text/decode';
import type { Language } from '../../text/language';
import { counted, quoted } from '../../text/phrases';
import { DEEPEST_BLOCKS, LONGEST_ROUTINE } from '../limits';
import { LineReader, located, placedLines } from './lines';
import type { Line } from './phrases';
import type { Amount, Arm, Condition, Placed, Routine, Step } from './steps';

type Read = Placed & Line;
type Closer = Extract<Read, { kind: 'end' | 'else' | 'when' }> | (Read & { kind: 'elseIf' });

const OPENERS = { end: '"repeat", "if" or "outs for"', else: '"if"', elseIf: '"if"', when: '"outs for"' };
const WITHOUT_CARDS = new Set<Line['kind']>(['remark', 'let', 'pickNumber', 'nameCard', 'packet']);

const refusal = ({ text, span }: Placed, complaint: string) =>
  new InputError(`${quoted(text)} ${complaint}`, { span });

const placeOf = ({ line, span, text }: Placed): Placed => ({ line, span, text });
const stray = (closer: Closer) =>
  refusal(closer, `has no ${OPENERS[closer.kind]} before it. Add one, or remove this line.`);

class BlockReader {
  #next = 0;
  #hasPacket = false;
  #solves = false;

  constructor(
    readonly reader: LineReader,
    readonly lines: readonly Placed[],
  ) {}

  whole(): Step[] {
    const { steps, closer } = this.#block(0);
    if (closer) throw stray(closer);
    if (this.#hasPacket) return steps;
    throw new InputError(
      'The routine has no cards. Start with a line such as "packet 21" or "packet AS 2H 3C".',
    );
  }

  #block(depth: number): { steps: Step[]; closer?: Closer } {
    const steps: Step[] = [];
    for (let placed = this.lines[this.#next++]; placed; placed = this.lines[this.#next++]) {
      const read: Read = { ...this.reader.read(placed), ...placed };
      if (Object.hasOwn(OPENERS, read.kind)) return { steps, closer: read as Closer };
      if (read.kind !== 'language' && read.kind !== 'call' && read.kind !== 'words')
        steps.push(this.#step(read, depth));
    }
    return { steps };
  }

  #inside(opener: Placed, depth: number): { steps: Step[]; closer: Closer } {
    if (depth === DEEPEST_BLOCKS)
      throw refusal(opener, `lies within ${DEEPEST_BLOCKS} blocks, which is the limit.`);
    const { steps, closer } = this.#block(depth + 1);
    if (closer) return { steps, closer };
    throw refusal(opener, 'has no "end". Add a line "end" after the last of its steps.');
  }

  #step(read: Read, depth: number): Step {
    if (read.kind === 'if')
      return { ...placeOf(read), kind: 'branch', arms: this.#ifArms(read, read.condition, depth) };
    if (read.kind === 'outs')
      return {
        ...placeOf(read),
        kind: 'branch',
        outsFor: read.amount,
        arms: this.#outs(read, read.amount, depth),
      };
    if (read.kind === 'repeat') {
      const { steps, closer } = this.#inside(read, depth);
      if (closer.kind !== 'end') throw stray(closer);
      return { ...read, steps };
    }
    if (!this.#hasPacket && !WITHOUT_CARDS.has(read.kind))
      throw refusal(read, 'needs cards. Put a line such as "packet 21" before it.');
    if (read.kind === 'packet') {
      this.#hasPacket = true;
      if (read.supply.kind === 'solve' && (this.#solves || depth > 0))
        throw refusal(read, 'cannot be solved here: only one packet can, and not inside a block.');
      this.#solves ||= read.supply.kind === 'solve';
    }
    return read as Step;
  }

  #ifArms(opener: Placed, first: Condition, depth: number): Arm[] {
    return this.#arms(opener, { ...placeOf(opener), condition: first }, depth, (closer) =>
      closer.kind === 'elseIf' ? closer.condition : undefined,
    );
  }

  #outs(opener: Placed, amount: Amount, depth: number): Arm[] {
    const [before, ...arms] = this.#arms(opener, { ...opener, condition: undefined }, depth, (closer) =>
      closer.kind === 'when' ? { kind: 'within', amount, stretches: closer.stretches } : undefined,
    );
    if (before!.steps.length === 0 && arms.length > 0) return arms;
    throw refusal(opener, 'must be followed by a line such as "when 25".');
  }

  /** @param conditionOf The condition of a line that opens a further arm of this kind of block. */
  #arms(
    opener: Placed,
    first: Omit<Arm, 'steps'>,
    depth: number,
    conditionOf: (closer: Closer) => Condition | undefined,
  ): Arm[] {
    const arms: Arm[] = [];
    for (let head = first; ;) {
      const { steps, closer } = this.#inside(opener, depth);
      arms.push({ ...head, steps });
      if (closer.kind === 'end') return arms;
      if (head !== first && !head.condition)
        throw refusal(closer, 'cannot follow "else". Move it above the "else".');
      head = { ...placeOf(closer), condition: conditionOf(closer) };
      if (!head.condition && closer.kind !== 'else') throw stray(closer);
    }
  }
}

function checkLength(text: string): void {
  if (text.length > LONGEST_ROUTINE)
    throw new InputError(`The routine is too long: the limit is ${counted(LONGEST_ROUTINE, 'character')}.`);
}

/** A mistake is an InputError that gives the line, the column and what to do, with its span. */
export function readRoutine(text: string, language: Language = 'en'): Routine {
  checkLength(text);
  try {
    const reader = new LineReader(text, language);
    return { steps: new BlockReader(reader, placedLines(text)).whole(), opens: reader.opens };
  } catch (error) {
    throw error instanceof InputError && error.place.span
      ? located(text, error.place.span, error.message)
      : error;
  }
}

/** The text of a routine file, with plain line ends. It may still hold mistakes. */
export function routineFileText(bytes: Uint8Array, name?: string): string {
  const text = decodeText(bytes, name).replace(/\r*\n|\r/g, '\n');
  checkLength(text);
  return text;
}
