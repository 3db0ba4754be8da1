import { giveChange, housePigs, numberCycles, numberOrbit, tillParadox } from '@shared/numbers/api';
import { implementTask } from '../../engine/tasks';
import { task as changeTask } from '../../tasks/giveChange';
import { task as pigsTask } from '../../tasks/housePigs';
import { task as cyclesTask } from '../../tasks/numberCycles';
import { task as orbitTask } from '../../tasks/numberOrbit';
import { task as paradoxTask } from '../../tasks/tillParadox';

export const methods = [
  implementTask(numberOrbit, orbitTask),
  implementTask(numberCycles, cyclesTask),
  implementTask(housePigs, pigsTask),
  implementTask(giveChange, changeTask),
  implementTask(tillParadox, paradoxTask),
];
