import { history as notebook } from '@renderer/benches/notebook/bench';
import { sum } from '@shared/arithmetic';
import { attempt } from '@shared/errors';
import { quoted } from '@shared/text/phrases';
import type { OpenedWorkbook, RecentWorkbook, WorkbookFile } from '@shared/workbook/api';
import { type Benches, damaged } from '@shared/workbook/workbook';
import { benches } from '../navigation.svelte';

export const UNTITLED = 'Untitled';

const histories = new Map(benches.flatMap(({ id, history }) => (history ? [[id, history] as const] : [])));

function checkStates(title: string, states: readonly (readonly [bench: string, state: unknown])[]): void {
  for (const [id, state] of states) {
    const history = histories.get(id);
    if (!history) throw damaged(title, `there is no bench called ${quoted(id)}.`);
    const checked = attempt(() => history.check(state));
    if (!checked.ok) throw damaged(title, `its ${id} bench cannot be read. ${checked.failure.message}`);
  }
}

/** Throws unless every part can be opened, so that a workbook replaces the present work whole or not at all. */
export function checkWorkbook({ title, benches: stored }: OpenedWorkbook): void {
  checkStates(title, Object.entries(stored));
  const kept = stored.notebook === undefined ? [] : notebook.check(stored.notebook).kept;
  checkStates(
    title,
    kept.map(({ bench, state }) => [bench, state]),
  );
}

/** The work in the window: the state of every bench, and the file that it came from. */
class Workbook {
  title = $state(UNTITLED);
  file = $state.raw<WorkbookFile>();
  recent = $state.raw<readonly RecentWorkbook[]>([]);
  /** The count of `edits` that the file holds. */
  savedEdits = $state(0);

  get benches(): Benches {
    return Object.fromEntries([...histories].map(([id, history]) => [id, history.value]));
  }

  get edits(): number {
    return sum([...histories.values()].map(({ edits }) => edits));
  }

  get unsaved(): boolean {
    return this.edits !== this.savedEdits;
  }

  load(opened: OpenedWorkbook, unsaved = false): void {
    checkWorkbook(opened);
    for (const [id, history] of histories) history.reset(opened.benches[id]);
    this.title = opened.title;
    this.file = opened.file;
    this.savedEdits = unsaved ? -1 : this.edits;
  }
}

export const workbook = new Workbook();
