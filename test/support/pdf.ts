import { readFile } from 'node:fs/promises';
import { getDocument, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** In points, from the top left of the page. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface PdfPage {
  width: number;
  height: number;
  /** In the order drawn, with single spaces between lines and items. */
  text: string;
  items: (Bounds & { text: string; size: number })[];
  /** Every path outside the cards' own art. */
  shapes: Bounds[];
  /** Every card, by its outer edge. */
  cards: Bounds[];
}

function boundsOf([x1, y1, x2, y2], matrix): Bounds {
  const corners = [
    [x1, y1],
    [x1, y2],
    [x2, y1],
    [x2, y2],
  ].map((corner) => Util.applyTransform(corner, matrix));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

async function readDrawing(page, view) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const [shapes, cards, saved, fonts] = [[], [], [], new Set()];
  let matrix = view;
  let inCard = false;
  fnArray.forEach((operation, place) => {
    const args = argsArray[place];
    if (operation === OPS.save) saved.push(matrix);
    if (operation === OPS.restore) matrix = saved.pop();
    if (operation === OPS.transform) matrix = Util.transform(matrix, args);
    if (operation === OPS.setFont) fonts.add(args[0]);
    if (operation === OPS.constructPath && !inCard) shapes.push(boundsOf(args[2], matrix));
    if (operation === OPS.paintFormXObjectBegin) cards.push(boundsOf(args[1], matrix));
    if (operation === OPS.paintFormXObjectBegin) inCard = true;
    if (operation === OPS.paintFormXObjectEnd) inCard = false;
  });
  const loaded = [...fonts].map((id) => new Promise((resolve) => page.commonObjs.get(id, resolve)));
  return { shapes, cards, fonts: await Promise.all(loaded) };
}

async function readItems(page, view) {
  const { items } = await page.getTextContent();
  const text = items.map(({ str, hasEOL }) => str + (hasEOL ? ' ' : '')).join('');
  const placed = items
    .filter(({ str }) => str.trim())
    .map(({ str, transform, width, height }) => ({
      text: str,
      size: height,
      ...boundsOf([0, -0.2, width / height, 0.76], Util.transform(view, transform)),
    }));
  return { text: text.replace(/\s+/g, ' ').trim(), items: placed };
}

/** Reads a PDF back with pdf.js, which shares no code with the writer. A card reads as its short name: `10♥`. */
export async function readPdf(source: string | Uint8Array) {
  const data = new Uint8Array(typeof source === 'string' ? await readFile(source) : source);
  const document = await getDocument({ data, verbosity: 0, isEvalSupported: false }).promise;
  const pages: PdfPage[] = [];
  const embedded = new Map<string, boolean>();
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { width, height, transform } = page.getViewport({ scale: 1 });
    const { fonts, ...drawing } = await readDrawing(page, transform);
    for (const font of fonts) embedded.set(font.name, !font.missingFile);
    pages.push({ width, height, ...drawing, ...(await readItems(page, transform)) });
  }
  const { info } = await document.getMetadata();
  await document.destroy();
  return {
    title: info.Title,
    text: pages.map(({ text }) => text).join(' '),
    pages,
    fonts: [...embedded].map(([name, isEmbedded]) => ({ name, isEmbedded })),
  };
}

/** How near anything on the page comes to an edge of the paper. */
export function narrowestMargin({ width, height, items, shapes, cards }: PdfPage): number {
  const margins = [...items, ...shapes, ...cards].map(({ left, top, right, bottom }) =>
    Math.min(left, top, width - right, height - bottom),
  );
  return Math.min(...margins);
}

export const cardsIn = (text) => text.match(/(10|[2-9AJQK])[♣♥♠♦]/g);
export const near = (a, b) => Math.abs(a - b) < 0.01;
export const pokerBoxes = ({ shapes }) =>
  shapes.filter(({ left, top, right, bottom }) => near(right - left, 180) && near(bottom - top, 252));
