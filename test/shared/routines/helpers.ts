import { readRoutine } from '@shared/routines/language/readRoutine';
import { libraryRoutine } from '@shared/routines/library';
import { judge } from '@shared/routines/verdict';

/** Steps may be parted by semicolons here, to keep a test on one line. */
export const read = (text, language?) => readRoutine(text.replaceAll(';', '\n'), language);
export const judged = (text, language?) => judge(read(text, language));
export const counts = (text) => [judged(text)].map(({ cases, failures }) => `${failures} of ${cases}`)[0];

/** A routine of the library with one thing changed. */
export function altered(name, from, to) {
  const { text } = libraryRoutine(name);
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`${name} has no ${from}`);
  return changed;
}
