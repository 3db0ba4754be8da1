import sanitize from 'sanitize-filename';

const LONGEST_STEM = 60;

/** A suggested name, which may hold the user's words, made fit for any system. It keeps its extension. */
export function safeFileName(suggestion: string): string {
  const [, stem = '', extension = ''] = /^(.*?)(\.[a-z\d]{1,12})?$/is.exec(suggestion) ?? [];
  const visible = [...stem.replace(/[\p{Cf}\p{Cs}]/gu, '')].slice(0, LONGEST_STEM).join('');
  const tidy = sanitize(visible, { replacement: ' ' })
    .replace(/\s+/g, ' ')
    .replace(/^[. ]+|[. ]+$/g, '');
  return (sanitize(tidy) || 'Deckwright') + extension;
}
