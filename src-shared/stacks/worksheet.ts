import { callout, paragraph } from '../sheets/blocks';
import type { Block, Sheet } from '../sheets/sheet';
import { readWholeNumber } from '../text/wholeNumber';
import type { WorksheetTopic } from './names';
import { clocks } from './worksheets/clocks';
import { dealing } from './worksheets/dealing';
import { piles } from './worksheets/piles';
import { Dice, type Question, type Topic } from './worksheets/question';

export const TOPICS: Record<WorksheetTopic, Topic> = { clocks, dealing, piles };
export const SEEDS = { least: 1, most: 999_999 } as const;

export interface Worksheet {
  readonly questions: readonly Question[];
  readonly sheet: Sheet;
  readonly key: Sheet;
}

export function readSeed(text: string): number {
  return readWholeNumber(text, 'The number of the worksheet', SEEDS);
}

const numbered = (at: number, text: string): Block => paragraph([{ bold: `${at + 1}.  ` }, text]);

/** The same topic and seed always give the same questions. */
export function worksheetOf(topic: WorksheetTopic, seed: number, ownTitle = ''): Worksheet {
  const { introduction, credit } = TOPICS[topic];
  const title = ownTitle.trim() || TOPICS[topic].title;
  const questions = TOPICS[topic].questions(new Dice(seed));
  const asked = questions.flatMap(({ ask, shown = [], lines }, at): Block[] => [
    numbered(at, ask),
    ...shown,
    ...(lines > 0 ? [{ kind: 'answerLines', lines } as const] : []),
  ]);
  const answered = questions.flatMap(({ ask, answer }, at): Block[] => [numbered(at, ask), callout(answer)]);
  const nameLine = paragraph(`Name ${'_'.repeat(44)}   Date ${'_'.repeat(20)}`);
  return {
    questions,
    sheet: {
      title,
      subtitle: `Worksheet ${seed}`,
      credit,
      blocks: [nameLine, callout(introduction), ...asked],
    },
    key: { title: `${title}: answer key`, subtitle: `For worksheet ${seed}`, credit, blocks: answered },
  };
}
