import { DECK } from '../../cards/card';
import { counted, ordinal } from '../../text/phrases';
import type { ForceCard, Props, Way } from './plans';

const cards = (count: number) => counted(count, 'card');

const OUTS: Record<Way, (count: number, page?: number) => string> = {
  lastDealt: (count) => `Have ${cards(count)} dealt from the top. Turn over the last card dealt.`,
  nextCard: (count) =>
    count === 0
      ? 'There is nothing to deal. Turn over the top card.'
      : `Have ${cards(count)} dealt from the top. Turn over the next card.`,
  lastDealtFromFace: (count) =>
    `Hand over the packet face up and have ${cards(count)} dealt. Take the last card dealt.`,
  nextCardFromFace: (count) =>
    count === 0
      ? 'There is nothing to deal. Turn the packet face up and take the card that shows.'
      : `Hand over the packet face up and have ${cards(count)} dealt. Take the card that then shows on the packet.`,
  thatPage: (count) => `Have the book opened at page ${count}. Read from that page.`,
  facingPage: (count, page) => `Have the book opened at page ${count}. Read from the facing page, ${page}.`,
  turnOn: (count, page) =>
    `Have the book opened at page ${count}. Turn the page, and read from page ${page}.`,
  turnBack: (count, page) =>
    `Have the book opened at page ${count}. Turn back one page, and read from page ${page}.`,
};

export function describeOut(total: number, way: Way, { page }: Props): string {
  return `${total < 0 ? 'Drop the minus sign. ' : ''}${OUTS[way](Math.abs(total), page)}`;
}

function describePacket({ packet }: ForceCard): string {
  if (packet === DECK.length) return `a full deck of ${packet}`;
  if (packet < DECK.length) return `a packet of ${packet}`;
  const whole = counted(Math.floor(packet / DECK.length), 'deck');
  const spare = packet % DECK.length;
  return `a packet of ${packet} (${whole}${spare > 0 ? ` and ${counted(spare, 'more card')}` : ''})`;
}

export function describeForce({ card, page }: Props): string {
  if (!card) return `Predict the first word on page ${page} of a book.`;
  const target = `the ${ordinal(card.place)} card of ${describePacket(card)}`;
  return page === undefined
    ? `Predict ${target}.`
    : `Predict one word, such as “queen”, that both names ${target} and stands on page ${page} of a book.`;
}

export function describePreparation({ card, page }: Props): string[] {
  if (!card) {
    return [
      `Take a book whose left-hand pages are even, as nearly all are, and note the first word on page ${page}.`,
      'Write that word down and seal it in an envelope.',
    ];
  }
  const packet = `${describePacket(card)}, separate from the clock cards`;
  const place = `${ordinal(card.place)} from the top, face down`;
  const twins =
    card.packet > DECK.length ? ['Exchange any twin of that card for a joker or a spare card.'] : [];
  if (page === undefined) {
    return [
      `Take ${packet}, and note the card that lies ${place}.`,
      ...twins,
      'Write its name down and seal it in an envelope.',
    ];
  }
  return [
    `Find a book whose left-hand pages are even, with a word on page ${page} that also names a card, such as “king”, “queen” or “two”. Note its line and its place in the line, so that you can ask for it.`,
    `Take ${packet}, and put a card of that name ${place}.`,
    'Write that one word down and seal it in an envelope.',
  ];
}
