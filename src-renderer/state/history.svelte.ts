import { announce } from '@renderer/app/toasts.svelte';
import { validate } from '@shared/api/method';
import type { BenchState } from '@shared/benches/benchState';
import { attempt } from '@shared/errors';

const DEEPEST_UNDO = 500;
const TYPING_PAUSE_MS = 1000;

/** What the shell needs from the history of any bench. */
export interface Undoable {
  readonly value: unknown;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Rises with every change to the work, and not with a change of view. */
  readonly edits: number;
  undo(): void;
  redo(): void;
  /** Throws InputError if a stored value is not a state of this bench. */
  check(stored: unknown): void;
  /** Goes to a stored value, as one step to undo. */
  adopt(stored: unknown): void;
  /** Starts afresh from a stored value, or from the bench's classic. */
  reset(stored?: unknown): void;
}

/** A bench's state, with undo and redo. Values are replaced, never changed in place. */
export class History<State extends object> implements Undoable {
  #present: State;
  #past = $state.raw<readonly State[]>([]);
  #future = $state.raw<readonly State[]>([]);
  #edits = $state(0);
  #lastTyping: { fields: string; at: number } | undefined;
  readonly #definition: BenchState<State>;

  constructor(definition: BenchState<State>) {
    this.#definition = definition;
    this.#present = $state.raw(definition.initial);
  }

  get value(): State {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get edits(): number {
    return this.#edits;
  }

  /** One step to undo. */
  update(change: Partial<State>): void {
    this.#lastTyping = undefined;
    const next = { ...this.#present, ...change };
    if (JSON.stringify(next) === JSON.stringify(this.#present) || !this.#fits(next)) return;
    this.#jump([...this.#past.slice(1 - DEEPEST_UNDO), this.#present], next, []);
  }

  /** Like `update`, but an unbroken run of keystrokes in one field is one step. */
  type(change: Partial<State>): void {
    const typing = { fields: Object.keys(change).join(), at: Date.now() };
    const last = this.#lastTyping;
    const before = this.#present;
    if (last?.fields === typing.fields && typing.at - last.at < TYPING_PAUSE_MS) {
      const next = { ...before, ...change };
      if (this.#fits(next)) this.#jump(this.#past, next, []);
    } else {
      this.update(change);
    }
    if (this.#present !== before) this.#lastTyping = typing;
  }

  /** For a change of view, such as the open tab: it is saved, but is no step to undo. */
  show(change: Partial<State>): void {
    const next = { ...this.#present, ...change };
    if (this.#fits(next)) this.#present = next;
  }

  undo(): void {
    const previous = this.#past.at(-1);
    if (!previous) return;
    this.#jump(this.#past.slice(0, -1), previous, [this.#present, ...this.#future]);
  }

  redo(): void {
    const [next, ...later] = this.#future;
    if (next) this.#jump([...this.#past, this.#present], next, later);
  }

  check(stored: unknown): State {
    return validate(this.#definition.schema, stored);
  }

  adopt(stored: unknown): void {
    this.update(this.check(stored));
  }

  reset(stored?: unknown): void {
    this.#jump([], stored === undefined ? this.#definition.initial : this.check(stored), []);
  }

  /** A state beyond the schema's limits could be saved, but never opened again. */
  #fits(state: State): boolean {
    const checked = attempt(() => this.check(state));
    if (!checked.ok) announce(`The bench cannot hold that. ${checked.failure.message}`, 'bad');
    return checked.ok;
  }

  #jump(past: readonly State[], present: State, future: readonly State[]): void {
    this.#lastTyping = undefined;
    this.#edits++;
    this.#past = past;
    this.#present = present;
    this.#future = future;
  }
}
