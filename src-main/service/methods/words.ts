import { implementTask } from '@main/engine/tasks';
import { task as keeping } from '@main/tasks/keepWordList';
import { task as candidates } from '@main/tasks/wordCandidates';
import { task as replacements } from '@main/tasks/wordReplacements';
import { LICENCES } from '@main/words/licences';
import { findReplacements, keepWordList, readLicences, selectCandidates } from '@shared/words/api';
import { implement } from '../implementation';

export const methods = [
  implementTask(keepWordList, keeping),
  implementTask(selectCandidates, candidates),
  implementTask(findReplacements, replacements),
  implement(readLicences, () => LICENCES),
];
