import { InputError, UndecidedError } from '@shared/errors';

export type FileAction = 'read' | 'write';

const MISTAKES: Record<string, string | Record<FileAction, string>> = {
  ENOENT: { read: 'there is no such file', write: 'its folder does not exist or takes no new files' },
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of that path is a file, not a folder',
  EEXIST: 'a file of that name is in the way',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links go round in a circle',
  EBUSY: 'another program is using it',
  EINVAL: 'the disk does not allow that name',
};

const MISHAPS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file would be larger than the disk allows',
  EIO: 'the disk reported a fault',
  EMFILE: 'too many files are open',
  ENFILE: 'too many files are open',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** The error to throw for the system's `code`: bad input if the path is at fault, undecided if the disk is. */
export function fileProblem(code: string, action: FileAction, path: string): Error {
  const opening = `Cannot ${action} "${path.replace(/\p{Cc}/gu, ' ')}"`;
  const mistake = MISTAKES[code];
  if (!mistake) return new UndecidedError(`${opening}: ${MISHAPS[code] ?? `the system answered ${code}`}.`);
  return new InputError(`${opening}: ${typeof mistake === 'string' ? mistake : mistake[action]}.`);
}

/** Puts an error from `node:fs` into words. Any other error comes back as it is. */
export function explainFileError<Thrown>(error: Thrown, action: FileAction, path: string): Thrown | Error {
  const code = errorCode(error);
  return code && 'syscall' in (error as Error) ? fileProblem(code, action, path) : error;
}

export async function withFile<Value>(
  action: FileAction,
  path: string,
  work: () => Promise<Value> | Value,
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw explainFileError(error, action, path);
  }
}
