import type { Block, Text } from './sheet';

export const heading = (text: string): Block => ({ kind: 'heading', text });
export const paragraph = (text: Text): Block => ({ kind: 'paragraph', text });
export const callout = (text: Text): Block => ({ kind: 'callout', text });
export const numberedList = (items: readonly Text[]): Block => ({ kind: 'list', numbered: true, items });
export const bulletList = (items: readonly Text[]): Block => ({ kind: 'list', numbered: false, items });
