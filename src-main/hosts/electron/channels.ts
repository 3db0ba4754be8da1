export const CHANNELS = {
  request: 'deckwright:request',
  cancel: 'deckwright:cancel',
  notice: 'deckwright:notice',
  drop: 'deckwright:drop',
  copy: 'deckwright:copy',
} as const;
