import { resolve } from 'node:path';
import { WORKBOOK_EXTENSION } from '@shared/workbook/workbook';

let waiting: string | undefined;

/** The window holds one workbook, so only the latest waits for the page to ask. */
export function hand(path: string | undefined): void {
  waiting = path ?? waiting;
}

export function takeHandedPath(): string | undefined {
  const path = waiting;
  waiting = undefined;
  return path;
}

/** The workbook that this process was started with, as by a double click on Windows or Linux. */
export function workbookInArguments(): string | undefined {
  const named = process.argv.findLast((argument) =>
    argument.toLowerCase().endsWith(`.${WORKBOOK_EXTENSION}`),
  );
  return named && resolve(named);
}
