// A ring's images are its rotations and reflections. The one that is shown is the least that fits the pins.

import { spend } from '../common/tally';
import { BACKWARD, cellBeyond, FORWARD, length, valueIn } from './arc';
import { anchorHour, hasPins, hours, MOST_HOURS, pins, Sameness, sameness, UNPINNED } from './rules';

const UNKNOWN = -1;

/** Three turns of the face from one o'clock, so that any image can be read without wrapping. */
const face = new StaticArray<i32>(3 * MOST_HOURS);
const turned = new StaticArray<i32>(MOST_HOURS);

export function hourOf(place: i32): i32 {
  const hour = place + anchorHour;
  return hour < hours ? hour : hour - hours;
}

export function setHour(hour: i32, value: i32): void {
  face[hour] = face[hour + hours] = face[hour + 2 * hours] = value;
}

export function valueAtHour(hour: i32): i32 {
  return face[hour];
}

function fitsPins(start: i32, direction: i32): bool {
  for (let place = 0; place < hours; place++) {
    if (pins[place] !== UNPINNED && face[start + direction * hourOf(place)] !== pins[place]) return false;
  }
  return true;
}

function improves(start: i32, direction: i32): bool {
  for (let hour = 0; hour < hours; hour++) {
    const difference = face[start + direction * hour] - face[hour];
    if (difference !== 0) return difference < 0 && (!hasPins || fitsPins(start, direction));
  }
  return false;
}

/** Where in `face` a lesser image starts, as a negative number if it runs backwards. 0 if there is none. */
function lesserImage(): i32 {
  if (sameness === Sameness.None) return 0;
  for (let start = hours; start < 2 * hours; start++) {
    if (improves(start, FORWARD)) return start;
    if (sameness === Sameness.Reflection && improves(start, BACKWARD)) return -start;
  }
  return 0;
}

export function faceIsLeast(): bool {
  return lesserImage() === 0;
}

export function turnFaceToLeast(): void {
  for (let image = lesserImage(); image !== 0; image = lesserImage()) {
    for (let hour = 0; hour < hours; hour++) turned[hour] = face[abs(image + hour)];
    for (let hour = 0; hour < hours; hour++) setHour(hour, turned[hour]);
  }
}

/** The value in any cell, counted round from the anchor, or `UNKNOWN` in the gap. */
function knownValue(cell: i32): i32 {
  let place = cell < 0 ? cell + hours : cell;
  if (place < 0) place += hours;
  else if (place >= hours) place -= hours;
  const inArc = place >= cellBeyond(BACKWARD, 0) + hours ? place - hours : place;
  return inArc > cellBeyond(FORWARD, 0) ? UNKNOWN : valueIn(inArc);
}

/** Whether the arc already shows that the image which has its anchor at `start` fits the pins and is less. */
function arcImproves(start: i32, direction: i32): bool {
  for (let place = 0; hasPins && place < hours; place++) {
    if (pins[place] !== UNPINNED && knownValue(start + direction * place) !== pins[place]) return false;
  }
  for (let cell = -anchorHour; cell < hours - anchorHour; cell++) {
    const own = knownValue(cell);
    const other = knownValue(start + direction * cell);
    spend(1);
    if (own === UNKNOWN || other === UNKNOWN) return false;
    if (other !== own) return other < own;
  }
  return false;
}

/** Without pins, an image that begins inside a run of least values is beaten by the one that begins before it. */
function mayBegin(start: i32, direction: i32): bool {
  return hasPins || knownValue(start - direction) !== valueIn(0);
}

/** A least rotation that ends with the same `period` values with which it begins repeats them all the way round. */
function breaksPeriod(period: i32): bool {
  for (let cell = -period; cell < 0; cell++) if (valueIn(cell) !== valueIn(cell + period)) return false;
  for (let cell = cellBeyond(BACKWARD, 0), last = cellBeyond(FORWARD, 0); cell + period <= last; cell++) {
    if (valueIn(cell) !== valueIn(cell + period)) return true;
  }
  return false;
}

/** False once a copy of the anchor's value gives a lesser image, however the gap is filled. */
export function arcMayBeLeast(): bool {
  if (sameness === Sameness.None) return true;
  spend(length >> 1);
  for (let start = cellBeyond(BACKWARD, 0), last = cellBeyond(FORWARD, 0); start <= last; start++) {
    if (valueIn(start) !== valueIn(0)) continue;
    if (start < 0 && !hasPins && breaksPeriod(-start)) return false;
    if (start !== 0 && mayBegin(start, FORWARD) && arcImproves(start, FORWARD)) return false;
    if (sameness === Sameness.Reflection && mayBegin(start, BACKWARD) && arcImproves(start, BACKWARD))
      return false;
  }
  return true;
}
