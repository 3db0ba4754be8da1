import type { FontName, Measurer } from '@shared/sheets/page';
import { create, type Font } from 'fontkit';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const locate = (name: string) => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

export const FONT_PATHS: Record<FontName, string> = {
  regular: locate('DejaVuSansCondensed'),
  bold: locate('DejaVuSansCondensed-Bold'),
  italic: locate('DejaVuSansCondensed-Oblique'),
  display: locate('DejaVuSerifCondensed-Bold'),
};

/** Shaping is slow, and a longer word is set letter by letter in any case. */
const LONGEST_SHAPED = 500;

const opened = new Map<FontName, Font>();

function open(name: FontName): Font {
  if (!opened.has(name)) opened.set(name, create(readFileSync(FONT_PATHS[name])) as Font);
  return opened.get(name)!;
}

/** It remembers every word that it has measured, so make one for each layout. */
export function fontMeasurer(): Measurer {
  const widths = new Map<string, number>();
  const coverage = new Map<string, boolean>();
  return {
    width(text, name) {
      const key = `${name} ${text}`;
      if (!widths.has(key)) {
        const font = open(name);
        const shaped = text.slice(0, LONGEST_SHAPED);
        widths.set(key, (font.layout(shaped).advanceWidth / font.unitsPerEm) * (text.length / shaped.length));
      }
      return widths.get(key)!;
    },
    has(character, name) {
      const key = name + character;
      if (!coverage.has(key)) coverage.set(key, open(name).hasGlyphForCodePoint(character.codePointAt(0)!));
      return coverage.get(key)!;
    },
  };
}
