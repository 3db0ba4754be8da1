/** Moves done literally, card by card, with none of the product's arithmetic. A packet is a list, top card first. */

export const upTo = (size) => Array.from({ length: size }, (_, index) => index + 1);

export function under(packet, count) {
  const hand = [...packet];
  for (let moved = 0; moved < count; moved++) hand.push(hand.shift());
  return hand;
}

/** The pile, and what is left in the hand. */
function dealOff(packet, count) {
  const [pile, hand] = [[], [...packet]];
  while (pile.length < count) pile.unshift(hand.shift());
  return [pile, hand];
}

export const reverse = (packet, count = packet.length) => dealOff(packet, count).flat();
export const coat = (packet, count) => dealOff(packet, count).reverse().flat();

export function faro(packet, way, cutOff = Math[way === 'out' ? 'ceil' : 'floor'](packet.length / 2)) {
  const halves = [packet.slice(0, cutOff), packet.slice(cutOff)];
  if (way === 'in') halves.reverse();
  const woven = [];
  while (woven.length < packet.length) for (const half of halves) woven.push(...half.splice(0, 1));
  return woven;
}

export function monge(packet) {
  const hand = [];
  packet.forEach((card, index) => (index % 2 === 1 ? hand.unshift(card) : hand.push(card)));
  return hand;
}

export function milk(packet) {
  const [hand, milked] = [[...packet], []];
  while (hand.length > 0) milked.push(hand.shift(), ...hand.splice(-1));
  return milked;
}

export function dealPattern(packet, letters, left) {
  const [hand, pile] = [[...packet], []];
  for (let move = 0; hand.length > (left ?? 0); move++) {
    if (letters[move % letters.length] === 'U') hand.push(hand.shift());
    else pile.unshift(hand.shift());
  }
  return left === undefined ? pile : hand;
}

/** Each pile as it lies on the table, uppermost card first. */
export function dealPiles(packet, count) {
  const piles = upTo(count).map(() => []);
  packet.forEach((card, index) => piles[index % count].unshift(card));
  return piles;
}

export function faceDownPiles(packet, count, facing) {
  return dealPiles(packet, count).map((pile) => (facing === 'up' ? pile.reverse() : pile));
}

export function gatherInPlace(piles, pile, place) {
  const others = piles.filter((_, index) => index !== pile - 1);
  return [...others.slice(0, place - 1), piles[pile - 1], ...others.slice(place - 1)].flat();
}

/** Peirce's deal, walking round the table a pile at a time. */
export function peirce(packet, count, facing = 'up') {
  const piles = dealPiles(packet, count);
  const stride = piles.findIndex((pile) => pile[0] === packet.at(-1)) + 1;
  const [hand, pickup] = [[], []];
  for (let at = 0; pickup.length < count;) {
    for (let step = 0; step < stride; step++) at = at === count ? 1 : at + 1;
    pickup.push(at);
    hand.push(...piles[at - 1].splice(0));
  }
  return { pickup, packet: facing === 'up' ? hand.reverse() : hand };
}

export const coprime = (a, b) =>
  upTo(Math.min(a, b)).every((factor) => factor === 1 || a % factor !== 0 || b % factor !== 0);
