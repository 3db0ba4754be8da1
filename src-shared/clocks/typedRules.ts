import type { TypedRules } from './benchState';
import type { ClockQuery, SumRule } from './query';
import { readClockQuery } from './readQuery';

function splitPins(text: string): string[] {
  return text
    .replace(/\s*=\s*/g, '=')
    .split(/[\s,;]+/)
    .filter(Boolean);
}

export function readTypedRules(rules: TypedRules): ClockQuery {
  return readClockQuery({ ...rules, pins: splitPins(rules.pins) });
}

export function isPinned(pins: string, hour: number, value: number): boolean {
  return splitPins(pins).includes(`${hour}=${value}`);
}

/** An hour holds one value, so a new pin replaces any other on that hour. */
export function togglePin(pins: string, hour: number, value: number): string {
  const others = splitPins(pins).filter((pin) => !pin.startsWith(`${hour}=`));
  return (isPinned(pins, hour, value) ? others : [...others, `${hour}=${value}`]).join(', ');
}

/** The text that reads back as this rule. */
export function writeSumRule(rule: SumRule): string {
  if (rule.kind === 'range') return `${rule.least}..${rule.most}`;
  if (rule.kind === 'list') return rule.sums.join(', ');
  if (rule.kind === 'multiple') return `multiple:${rule.of}`;
  return rule.kind === 'any' ? '' : rule.kind;
}
