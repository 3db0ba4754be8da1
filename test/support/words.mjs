import { existsSync, readFileSync } from 'node:fs';

/** The definition of a mnemonic, as plainly as it can be put. */
export function plainlyValid(rows, group) {
  const places = new Map();
  rows.forEach((letters, row) => {
    for (const letter of letters) places.set(letter, [...(places.get(letter) ?? []), row]);
  });
  const lists = [...places.values()];
  const answers = new Set(lists.map((list) => [...new Set(list)].join()));
  return lists.every((list) => list.length === group) && answers.size === lists.length;
}

/** Every valid set of words, each sorted and joined by spaces. */
export function bruteForce(words, rows, group) {
  const choose = (from, chosen) => {
    if (chosen.length === rows) return plainlyValid(chosen, group) ? [chosen.toSorted().join(' ')] : [];
    return words.slice(from).flatMap((word, skipped) => choose(from + skipped + 1, [...chosen, word]));
  };
  return choose(0, []).sort();
}

/** The lines of a-z in one of Debian's word lists; `undefined` if it is not installed. */
export function debianList(name) {
  const path = `/usr/share/dict/${name}`;
  if (!existsSync(path)) return undefined;
  const lines = readFileSync(path, 'utf8').split('\n');
  return `${lines.filter((line) => /^[a-z]+$/.test(line)).join('\n')}\n`;
}
