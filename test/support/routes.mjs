// Card moves and route searches written plainly, to check the kernel against and to race it.

const weave = (top, second) => top.flatMap((card, at) => (at < second.length ? [card, second[at]] : [card]));

/** What a move does to a packet, or `undefined` if it cannot be done. */
export function moved(cards, move) {
  const [name, count] = move.split(' ');
  const [upper, lower] = [Math.ceil(cards.length / 2), Math.floor(cards.length / 2)];
  if (move === 'faro out') return weave(cards.slice(0, upper), cards.slice(upper));
  if (move === 'faro in') return weave(cards.slice(lower), cards.slice(0, lower));
  if (move === 'reverse') return cards.toReversed();
  if (name === 'cut') return cards.map((_, at) => cards[(at + Number(count)) % cards.length]);
  if (name === 'discard') return cards.length > count ? cards.slice(count) : undefined;
  if (name !== 'reverse') throw new Error(`No plain version of ${move}`);
  return cards.length < count ? undefined : [...cards.slice(0, count).reverse(), ...cards.slice(count)];
}

export const afterMoves = (cards, moves) => moves.reduce(moved, cards);

/** The length of a shortest route to an order that passes `test`, or null, by trying every order in turn. */
export function plainDistance(from, moves, test) {
  const distances = new Map([[from.join(), 0]]);
  const queue = [from];
  for (const cards of queue) {
    const distance = distances.get(cards.join());
    if (test(cards)) return distance;
    for (const next of moves.map((move) => moved(cards, move))) {
      if (!next || distances.has(next.join())) continue;
      distances.set(next.join(), distance + 1);
      queue.push(next);
    }
  }
  return null;
}

/**
 * A shortest route between two different orders of 0 … N − 1, from both ends with a Map for each. An order is a
 * string of one character a card, which is the quickest key that a Map can be given.
 */
export function plainTwoEnded(from, to, moves) {
  const places = from.map((_, place) => place);
  const forwards = moves.map((move) => moved(places, move));
  const backwards = forwards.map((source) => places.map((place) => source.indexOf(place)));
  const sideFrom = (cards, tables) => {
    const key = String.fromCharCode(...cards);
    return { seen: new Map([[key, null]]), level: [key], tables };
  };
  const [start, end] = [sideFrom(from, forwards), sideFrom(to, backwards)];
  const trail = ({ seen }, key) =>
    seen.get(key) ? [seen.get(key).move, ...trail({ seen }, seen.get(key).parent)] : [];
  const codes = [...places];
  while (start.level.length > 0 && end.level.length > 0) {
    const [side, other] = start.level.length <= end.level.length ? [start, end] : [end, start];
    const next = [];
    for (const parent of side.level) {
      for (let move = 0; move < moves.length; move++) {
        const table = side.tables[move];
        for (let place = 0; place < table.length; place++) codes[place] = parent.charCodeAt(table[place]);
        const key = String.fromCharCode.apply(null, codes);
        if (side.seen.has(key)) continue;
        side.seen.set(key, { parent, move: moves[move] });
        if (other.seen.has(key)) return [...trail(start, key).reverse(), ...trail(end, key)];
        next.push(key);
      }
    }
    side.level = next;
  }
  return null;
}

export const DECK_MOVES = ['faro in', 'faro out', 'cut 1', 'cut 26', 'reverse'];
