import { type Face, shortName } from '../card';
import { cardName } from '../names';

export function spokenLabel(face: Face | 'back'): string {
  if (face === 'back') return 'Face-down card';
  return typeof face === 'number' ? shortName(face) : cardName(face);
}
