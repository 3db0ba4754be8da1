import { routineSheet } from '@shared/routines/sheet';
import { expect, test } from 'vitest';

test('the example of a step moves some cards, if any case does', () => {
  const sheet = routineSheet('packet 6\nspectator picks -1..1 as thrown\ndiscard thrown * thrown', 'en');
  expect(JSON.stringify(sheet)).toMatch(/For example, if “thrown” is 1, /);
});
