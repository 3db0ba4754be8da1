import { implementTask, runTask } from '@main/engine/tasks';
import { task as cycles } from '@main/tasks/dealCycles';
import { task as entries } from '@main/tasks/dealEntries';
import { task as sequences } from '@main/tasks/dealSequence';
import { dealCycles, dealEntries, dealSequence, exportSequence } from '@shared/dealing/api';
import { writeSequence } from '@shared/dealing/theory/sequences';
import { implement } from '../implementation';

export const methods = [
  implementTask(dealEntries, entries),
  implementTask(dealCycles, cycles),
  implementTask(dealSequence, sequences),
  implement(exportSequence, async ({ sequence, format }, { host, signal }) => {
    const text = writeSequence(sequence.kind, await runTask(sequences, sequence, { signal }), format);
    const name = `${sequence.dealing.pattern.trim().slice(0, 40)} ${sequence.kind}`;
    return host.saveFile({ name: `${name}.${format === 'csv' ? 'csv' : 'txt'}`, content: () => [text] });
  }),
];
