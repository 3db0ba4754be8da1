import { cardArt, type Detail } from '@shared/cards/art';
import { CARD_HEIGHT, CARD_WIDTH, type Drawing, INKS } from '@shared/cards/art/drawing';
import type { Face } from '@shared/cards/card';

type Document = PDFKit.PDFDocument;

export function paint(document: Document, d: string, fill?: string, stroke?: string): void {
  document.path(d);
  if (fill && stroke) document.fillAndStroke(fill, stroke);
  else if (fill) document.fill(fill);
  else document.stroke(stroke);
}

function draw(document: Document, drawing: Drawing): void {
  for (const part of drawing) {
    if ('parts' in part) {
      draw(document.save().transform(...part.matrix), part.parts);
      document.restore();
    } else {
      document.lineWidth(part.width ?? 1);
      paint(document, part.d, part.fill && INKS[part.fill], part.stroke && INKS[part.stroke]);
    }
  }
}

/** pdfkit has no call for reusable forms, so its operators are caught on their way to the page. */
function record(document: Document, drawing: Drawing): string {
  const operators: unknown[] = [];
  const recorder = Object.create(document) as Document;
  recorder.addContent = (operator) => {
    operators.push(operator);
    return recorder;
  };
  draw(recorder.lineCap('round').lineJoin('round'), drawing);
  return operators.join('\n');
}

/** Stores each face in the file once, however often it is shown: a court is tens of kilobytes. */
export function cardStamper(document: Document): (face: Face | 'back', detail: Detail) => void {
  const forms = new Map<string, PDFKit.PDFKitReference>();
  return (face, detail) => {
    const name = `Card-${detail}-${face}`;
    if (!forms.has(name)) {
      const BBox = [-CARD_WIDTH / 2, -CARD_HEIGHT / 2, CARD_WIDTH / 2, CARD_HEIGHT / 2];
      const form = document.ref({ Type: 'XObject', Subtype: 'Form', BBox, Resources: {} });
      form.end(Buffer.from(record(document, cardArt(face, detail))));
      forms.set(name, form);
    }
    (document.page.xobjects as Record<string, unknown>)[name] = forms.get(name);
    document.addContent(`/${name} Do`);
  };
}
