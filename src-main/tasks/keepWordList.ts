import { defineTask } from '@main/engine/task';
import { keepList } from '@main/words/lists';

export const task = defineTask('keepWordList', ({ name, text }: { name: string; text: string }) =>
  keepList(name, text),
);
