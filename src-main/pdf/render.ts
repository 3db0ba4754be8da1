import { BLANK } from '@shared/cards/art';
import { CARD_WIDTH, INKS } from '@shared/cards/art/drawing';
import { shortName } from '@shared/cards/card';
import {
  CARD_EDGE_WIDTH,
  type Layout,
  type PlacedCard,
  type PlacedPath,
  type PlacedText,
  printedDetail,
} from '@shared/sheets/page';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { cardStamper, paint } from './cardStamps';
import { FONT_PATHS } from './fonts';

type Document = PDFKit.PDFDocument;

const ONE_LINE = { lineBreak: false, baseline: 'alphabetic' } as const;

function drawText(document: Document, { x, y, text, font, size, colour }: PlacedText): void {
  document.font(FONT_PATHS[font]).fontSize(size).fillColor(colour).text(text, x, y, ONE_LINE);
}

function drawPath(document: Document, { x, y, scale, d, fill, stroke, width = 1, dash }: PlacedPath): void {
  document.save().translate(x, y).scale(scale).lineWidth(width);
  if (dash) document.dash(dash, { space: dash });
  paint(document, d, fill, stroke);
  document.restore();
}

function drawCard(document: Document, card: PlacedCard, stamp: ReturnType<typeof cardStamper>): void {
  const scale = card.width / CARD_WIDTH;
  document
    .save()
    .translate(card.x, card.y)
    .rotate(card.turn ?? 0)
    .scale(scale);
  if (!card.bare)
    paint(document.lineWidth(CARD_EDGE_WIDTH / scale), BLANK, INKS['card-paper'], INKS['card-edge']);
  stamp(card.face, printedDetail(card));
  if (card.face !== 'back') {
    // The art is outlines, so the card's name lies over it unseen, to be searched for, copied and read aloud.
    const name = shortName(card.face);
    document
      .font(FONT_PATHS.regular)
      .fontSize(Math.min(80, 300 / name.length))
      .fillOpacity(0);
    document.text(name, -100, -80, ONE_LINE);
  }
  document.restore();
}

export function renderPdf({ width, height, pages }: Layout, title: string): Promise<Uint8Array> {
  const document = new PDFDocument({
    autoFirstPage: false,
    font: FONT_PATHS.regular,
    pdfVersion: '1.7',
    displayTitle: true,
    lang: 'en-GB',
    info: { Title: title, Creator: 'Deckwright' },
  });
  const stamp = cardStamper(document);
  for (const marks of pages) {
    document.addPage({ size: [width, height], margin: 0 });
    for (const mark of marks) {
      if (mark.kind === 'text') drawText(document, mark);
      else if (mark.kind === 'path') drawPath(document, mark);
      else drawCard(document, mark, stamp);
    }
  }
  document.end();
  return buffer(document);
}
