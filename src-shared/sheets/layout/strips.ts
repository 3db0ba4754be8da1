import { InputError } from '../../errors';
import type { PlacedMark } from '../page';
import { moved } from './marks';

/** Marks drawn from the origin down. */
export interface Box {
  readonly height: number;
  readonly marks: readonly PlacedMark[];
}

/** A band across a column, such as a line of text or a row of a table. Pages break between strips. */
export interface Strip extends Box {
  /** Space above, dropped at the top of a page. */
  readonly gap?: number;
  readonly keepWithNext?: boolean;
  /** Goes above this strip if a page starts with it. */
  readonly head?: Strip;
  /** Cuts off as much as fits. `mustFit` says that a new page would give no more room. */
  readonly split?: (room: number, mustFit: boolean) => readonly [Strip, Strip] | undefined;
}

export interface Column {
  readonly x: number;
  readonly strips: readonly Strip[];
}

/** A strip shorter than this moves whole to the next page. */
const SHORTEST_SPLIT = 300;
const LEAST_USEFUL_ROOM = 100;
export const SHRINKING_STEP = 0.96;

export function stacked(strips: readonly Strip[]): Box {
  let height = 0;
  const marks = strips.flatMap((strip, place) => {
    const top = height + (place > 0 ? (strip.gap ?? 0) : 0);
    height = top + strip.height;
    return moved(strip.marks, 0, top);
  });
  return { height, marks };
}

export function spaced(gap: number, strips: readonly Strip[]): Strip[] {
  return strips.map((strip, place) => (place === 0 ? { ...strip, gap } : strip));
}

/** Leaves neither the first strip nor the last alone on a page. */
export function withoutStrays(strips: readonly Strip[]): Strip[] {
  const isHeld = (place: number) => strips.length > 1 && (place === 0 || place === strips.length - 2);
  return strips.map((strip, place) => (isHeld(place) ? { ...strip, keepWithNext: true } : strip));
}

function withHead(strips: readonly Strip[]): readonly Strip[] {
  const [first, ...others] = strips;
  return first?.head ? [first.head, { ...first, gap: 0 }, ...others] : strips;
}

/** As many strips as fit in `room`, and the rest. With `mustFit`, at least one is taken. */
export function fill(strips: readonly Strip[], room: number, mustFit: boolean) {
  let used = 0;
  let lastBreak = 0;
  for (const [place, strip] of strips.entries()) {
    const top = used + (place > 0 ? (strip.gap ?? 0) : 0);
    used = top + strip.height;
    if (used <= room) {
      if (!strip.keepWithNext) lastBreak = place + 1;
      continue;
    }
    const isStuck = mustFit && lastBreak === 0;
    const isWorthSplitting = room - top >= LEAST_USEFUL_ROOM && (isStuck || strip.height >= SHORTEST_SPLIT);
    const parts = isWorthSplitting ? strip.split?.(room - top, isStuck) : undefined;
    if (parts) {
      return {
        taken: [...strips.slice(0, place), { ...parts[0], gap: strip.gap }],
        rest: withHead([{ ...parts[1], head: strip.head }, ...strips.slice(place + 1)]),
      };
    }
    const end = isStuck ? Math.max(1, place) : lastBreak;
    return { taken: strips.slice(0, end), rest: end === 0 ? strips : withHead(strips.slice(end)) };
  }
  return { taken: strips, rest: [] };
}

/** Columns as one strip. `dress` adds padding and background, to each part if the strip is split. */
export function sideBySide(columns: readonly Column[], dress = (box: Box) => box): Strip {
  const boxes = columns.map(({ strips }) => stacked(strips));
  const height = Math.max(0, ...boxes.map((box) => box.height));
  const dressed = dress({
    height,
    marks: boxes.flatMap((box, place) => moved(box.marks, columns[place]!.x, 0)),
  });
  const split: Strip['split'] = (room, mustFit) => {
    const parts = columns.map(({ x, strips }) => ({
      x,
      ...fill(strips, room - (dressed.height - height), mustFit),
    }));
    if (parts.some(({ taken, rest }) => taken.length === 0 && rest.length > 0)) return undefined;
    const part = (which: 'taken' | 'rest') =>
      sideBySide(
        parts.map((column) => ({ x: column.x, strips: column[which] })),
        dress,
      );
    return [part('taken'), part('rest')];
  };
  return { ...dressed, split };
}

/** The content at the largest scale from `largest` to `least` at which it fits, set afresh at each. */
export function shrunk(
  set: (width: number) => readonly Strip[],
  { width, height }: { width: number; height: number },
  { largest, least }: { largest: number; least: number },
): Box | undefined {
  for (let scale = largest; scale >= least;) {
    const box = stacked(set(width / scale));
    const printed = box.height * scale;
    if (printed <= height) return { height: printed, marks: moved(box.marks, 0, 0, scale) };
    // Text takes room as the square of its size, so scales that are far too large need no trial.
    scale *= Math.min(SHRINKING_STEP, 1.5 * Math.sqrt(height / printed));
  }
  return undefined;
}

/** For words that must fit, however small that makes them. */
export function squeezed(
  set: (width: number) => readonly Strip[],
  room: { width: number; height: number },
): Box {
  const box = shrunk(set, room, { largest: 1, least: 0.05 });
  if (!box) throw new InputError('A title, note or caption is far too long for its place on the sheet.');
  return box;
}

export function tooManyColumns(): InputError {
  return new InputError('The sheet has too many columns side by side.');
}
