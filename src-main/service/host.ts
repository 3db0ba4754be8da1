import type { Delivery } from '@shared/api/files';

export interface OutgoingFile {
  /** A suggestion, with its extension. It may hold the user's words, so the host makes it safe. */
  readonly name: string;
  /** Called once for each copy that is written, so large exports are streamed. */
  readonly content: () => Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;
}

/** What the service needs from whoever runs it. Pages never name a path: only the host does. */
export interface Host {
  saveFile(file: OutgoingFile): Promise<Delivery>;
  printFile(file: OutgoingFile): Promise<Delivery>;
  /** From 0 to 1 while searches run, which also keeps the machine awake; `undefined` when none does. */
  showProgress(fraction: number | undefined): void;
  notify(title: string, body: string): void;
}
