import { range } from '../arithmetic';
import { type Face, shortName } from '../cards/card';
import { effectOf, moveText, wordsOf } from '../moves/vocabulary';
import { callout, heading, numberedCards, numberedList, paragraph } from '../sheets/blocks';
import { chunks } from '../sheets/layout/chunks';
import type { Block, Sheet, Text } from '../sheets/sheet';
import { capitalised, counted } from '../text/phrases';
import { endOf, type Journey } from './result';

const MOST_DRAWN = 26;
const CARDS_TO_A_LINE = 13;

/** After each move, something that the performer can check at a glance. */
function steps({ from, moves, followed }: Journey): Text[] {
  const words = wordsOf(moves, from.length);
  let places = range(0, from.length - 1);
  return moves.map((move, at) => {
    places = Array.from(effectOf([move], places.length).source, (place) => places[place]!);
    const check = followed
      ? `The card is now at place ${places.indexOf(followed - 1) + 1}.`
      : `The bottom card is now ${shortName(from[places.at(-1)!]!)}.`;
    return [{ bold: `${capitalised(moveText(move))}. ` }, `${words[at]} `, { italic: check }];
  });
}

function outcome(journey: Journey): Block[] {
  const { expectation, followed, from } = journey;
  if (!expectation) return [];
  const said = followed ? expectation.replace(/\S+$/, shortName(from[followed - 1]!)) : expectation;
  return [callout(`At the end: ${said.replace(/^expect /, '')}.`)];
}

/** The finish is only checked, never set, so a long one is given in writing to keep the sheet to one page. */
function finish(faces: readonly Face[]): Block {
  if (faces.length <= MOST_DRAWN) return numberedCards(faces);
  const lines = chunks(faces.map(shortName), CARDS_TO_A_LINE).map((line) => line.join(' '));
  return paragraph(lines.join('\n'));
}

export function journeySheet(journey: Journey, title: string): Sheet {
  const { from, moves } = journey;
  return {
    title,
    subtitle: `${counted(from.length, 'card')}, ${counted(moves.length, 'move')}`,
    blocks: [
      ...outcome(journey),
      heading('Start, top card first'),
      numberedCards(from),
      heading('The moves'),
      moves.length > 0 ? numberedList(steps(journey)) : paragraph('None is needed.'),
      heading('Finish, top card first'),
      finish(endOf(journey)),
    ],
  };
}
