import type { Portion } from './kind';

/** Every search begins as this. From here on a portion's share is of the whole search, not of its parent. */
export const WHOLE: Portion = { unit: [], share: 1 };

/** A share must stay above 0 however deep its unit lies. */
export function within(parent: Portion, parts: readonly Portion[]): Portion[] {
  return parts.map(({ unit, share }) => ({ unit, share: Math.max(1e-300, share * parent.share) }));
}

export function totalShare(portions: readonly Portion[]): number {
  return portions.reduce((total, { share }) => total + share, 0);
}
