export const CHANNELS = {
  request: 'deckwright:request',
  cancel: 'deckwright:cancel',
  notice: 'deckwright:notice',
  copy: 'deckwright:copy',
} as const;
