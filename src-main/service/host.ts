import type { Delivery } from '@shared/api/files';
import type { RecentWorkbook } from '@shared/workbook/api';

export interface OutgoingFile {
  /** A suggestion, with its extension. It may hold the user's words, so the host makes it safe. */
  readonly name: string;
  /** Called once for each copy that is written, so large exports are streamed. */
  readonly content: () => Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;
}

/** What only a host with a window of its own can do. */
export interface Desktop {
  /** Asks the user for the path of a workbook. */
  chooseWorkbook(): Promise<string | undefined>;
  /** The workbook that the system has asked us to open, once. */
  takeHandedPath(): string | undefined;
  showWorkbook(unsaved: boolean, recent: readonly RecentWorkbook[]): void;
}

/** What the service needs from whoever runs it. Pages never name a path: only the host does. */
export interface Host {
  readonly desktop?: Desktop;
  saveFile(file: OutgoingFile): Promise<Delivery>;
  printFile(file: OutgoingFile): Promise<Delivery>;
  /** From 0 to 1 while searches run, which also keeps the machine awake; `undefined` when none does. */
  showProgress(fraction: number | undefined): void;
  notify(title: string, body: string): void;
}
