import { InputError } from '../errors';
import { counted, grouped } from './phrases';

const MEGABYTE = 1_000_000;

/** @param subject Opens the message: a file's name in quotes, or "The input". */
export function tooLarge(subject: string, mostBytes: number): InputError {
  const limit =
    mostBytes % MEGABYTE === 0 ? `${grouped(mostBytes / MEGABYTE)} MB` : counted(mostBytes, 'byte');
  return new InputError(`${subject} is too large: the limit is ${limit}.`);
}
