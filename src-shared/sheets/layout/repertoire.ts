import { counted, listed } from '../../text/phrases';
import type { FontName, Measurer } from '../page';

const STAND_IN = '\ufffd';
const MOST_NAMED = 12;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Nko}]/u;

function named(character: string): string {
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  return /\p{C}/u.test(character) ? code : `"${character}" (${code})`;
}

/** Makes users' text printable in the fonts at hand, and remembers what was not. */
export class Repertoire {
  private readonly missing = new Set<string>();
  private hasRightToLeft = false;

  constructor(private readonly measurer: Measurer) {}

  printable(typed: string, wanted: FontName): { text: string; font: FontName } {
    const tidy = typed
      .replace(/\r\n?|[\u2028\u2029]/g, '\n')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[^\S\n\u00a0\u202f]/g, ' ')
      .normalize('NFC');
    this.hasRightToLeft ||= RIGHT_TO_LEFT.test(tidy);
    const characters = [...tidy];
    const lacks = (character: string, font: FontName) =>
      character !== '\n' && (/\p{Cc}/u.test(character) || !this.measurer.has(character, font));
    // The plainer fonts have more symbols.
    const fallback = wanted === 'display' ? 'bold' : 'regular';
    const needsFallback = characters.some(
      (character) => lacks(character, wanted) && !lacks(character, fallback),
    );
    const font = needsFallback ? fallback : wanted;
    const printed = characters.map((character) => {
      if (!lacks(character, font)) return character;
      this.missing.add(character);
      return STAND_IN;
    });
    return { text: printed.join(''), font };
  }

  warnings(): string[] {
    const names = [...this.missing].slice(0, MOST_NAMED).map(named);
    const others = this.missing.size - names.length;
    if (others > 0) names.push(counted(others, 'other character'));
    const subject = this.missing.size === 1 ? 'it' : 'each';
    return [
      ...(names.length > 0 ? [`The font lacks ${listed(names)}, so ${subject} prints as ${STAND_IN}.`] : []),
      ...(this.hasRightToLeft ? ['Right-to-left writing may print in the wrong order.'] : []),
    ];
  }
}
