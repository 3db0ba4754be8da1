/** Commands and workbooks rely on all of these. */
export const BUILT_IN_NAMES = [
  'new-deck',
  'new-deck-european',
  'ace-to-king',
  'si-stebbins',
  'eight-kings',
  'stay-stack',
  'mulcahy-clock',
] as const;
export type BuiltInName = (typeof BUILT_IN_NAMES)[number];

export const STACK_SHEETS = ['page', 'crib', 'flash-cards'] as const;
export type StackSheetKind = (typeof STACK_SHEETS)[number];

export const WORKSHEET_TOPICS = ['clocks', 'dealing', 'piles'] as const;
export type WorksheetTopic = (typeof WORKSHEET_TOPICS)[number];

export function builtInNamed(text: string): BuiltInName | undefined {
  return BUILT_IN_NAMES.find((name) => name === text.trim().toLowerCase());
}
