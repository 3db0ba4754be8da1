/** Each is a folder of `library/`. */
export const SHELVES = {
  dealing: 'Dealing',
  clocks: 'Clocks',
  piles: 'Piles',
  words: 'Words and spelling',
  shuffles: 'Shuffles',
} as const;

export interface LibraryRoutine {
  /** Its file's name, by which the command line knows it. */
  readonly name: string;
  readonly shelf: keyof typeof SHELVES;
  readonly title: string;
  readonly credit: string;
  readonly effect: string;
  readonly text: string;
}

const FILES = import.meta.glob<string>('./library/*/*.routine', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function entryOf([path, saved]: [string, string]): LibraryRoutine {
  const [, shelf, name] = /(\w+)\/([\w-]+)\.routine$/.exec(path)!;
  const text = saved.replaceAll('\r\n', '\n');
  const remark = (word: string) => new RegExp(`^${word} (.*)`, 'm').exec(text)![1]!;
  return {
    name: name!,
    shelf: shelf as LibraryRoutine['shelf'],
    title: remark('title'),
    credit: remark('credit'),
    effect: remark('effect'),
    text,
  };
}

const shelfOrder = ({ shelf }: LibraryRoutine) => Object.keys(SHELVES).indexOf(shelf);

export const LIBRARY: readonly LibraryRoutine[] = Object.entries(FILES)
  .map(entryOf)
  .sort((a, b) => shelfOrder(a) - shelfOrder(b) || (a.name < b.name ? -1 : 1));

export function libraryRoutine(name: string): LibraryRoutine | undefined {
  return LIBRARY.find((routine) => routine.name === name);
}
