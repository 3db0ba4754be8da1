import { openSync, type Font } from 'fontkit';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';

interface Element {
  readonly tag: string;
  readonly props: Record<string, string | number | undefined>;
  readonly children: readonly Element[];
}

const { resolve } = createRequire(import.meta.url);

const SUITS = ['C', 'H', 'S', 'D'];
const LETTERS = '0123456789−AJQKOER';
const INKS: Record<string, string> = {
  '#000': 'card-ink',
  '#44F': 'card-blue',
  '#FC4': 'card-gold',
  red: 'card-red',
};

/** The package holds React components. Run against a stand-in for React, they yield plain trees. */
function loadCards(): (name: string) => Element {
  const source = readFileSync(resolve('@letele/playing-cards/dist/index.esm.js'), 'utf8');
  const createElement = (tag: string, props: Element['props'] | null, ...children: (Element | null)[]) => ({
    tag,
    props: props ?? {},
    children: children.filter(Boolean),
  });
  const scope = { _extends: Object.assign, React: { createElement } };
  const script = source.replace(/^(import|export) .*$/gm, '').replace(/^const Svg/gm, 'globalThis.');
  runInNewContext(script, scope);
  return (name) => Reflect.get(scope, name)({});
}

function symbolsOf(card: Element, viewBox: string): Element[] {
  return card.children[0]!.children.filter(({ props }) => props.viewBox === viewBox);
}

function pipOf(card: Element): Element {
  return symbolsOf(card, '-600 -600 1200 1200')[0]!;
}

function figureOf(card: Element) {
  // The package defines the top layer first.
  const layers = symbolsOf(card, '0 0 1300 2000').reverse();
  const shapes = layers
    .flatMap(({ children }) => children.filter(({ tag }) => tag === 'path'))
    .map(({ props: { d, fill = '#000', stroke = 'none', strokeWidth } }) => ({
      d,
      fill: INKS[fill],
      stroke: INKS[stroke],
      width: strokeWidth,
    }));
  const largePip = card.children.find(({ props }) => props.width === 55.68);
  return { shapes, pipSide: Math.sign(Number(largePip?.props.x ?? 0)) };
}

function loadGlyphs() {
  const font = openSync(resolve('dejavu-fonts-ttf/ttf/DejaVuSerifCondensed-Bold.ttf')) as Font;
  const glyphOf = (letter: string) => font.glyphForCodePoint(letter.codePointAt(0)!);
  const capHeight = glyphOf('E').bbox.maxY;
  const scale = 1000 / capHeight;
  return [...LETTERS].map((letter) => {
    const { path, bbox, advanceWidth } = glyphOf(letter);
    // This font's J and Q hang below the line, where a card has its pip.
    const drop = letter === 'J' ? -bbox.minY : letter === 'Q' ? -bbox.minY / 2 : 0;
    const left = Math.max(0, -bbox.minX);
    const outline = path.translate(left, drop).scale(scale, 1000 / (capHeight + drop));
    return [letter, { d: outline.toSVG(), advance: Math.round((advanceWidth + left) * scale) }];
  });
}

function borrowedArt() {
  const card = loadCards();
  const courts = SUITS.flatMap((suit) =>
    [...'JQK'].map((rank) => [rank + suit, figureOf(card(suit + rank))] as const),
  );
  return {
    figures: Object.fromEntries([...courts, ['JK', figureOf(card('J1'))]]),
    pips: Object.fromEntries(SUITS.map((suit) => [suit, pipOf(card(`${suit}K`)).children[0]!.props.d])),
    glyphs: Object.fromEntries(loadGlyphs()),
  };
}

/** Fills in `src-shared/cards/art/borrowed.ts`, so that the app needs no React and no art is committed. */
export function cardArt(): Plugin {
  return {
    name: 'card-art',
    enforce: 'pre',
    load: {
      filter: { id: /src-shared\/cards\/art\/borrowed\.ts$/ },
      handler: () => `export const BORROWED = ${JSON.stringify(borrowedArt())};`,
    },
  };
}
