import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { OutgoingFile } from '@main/service/host';
import type { Delivery } from '@shared/api/files';
import { WEB_ROUTES } from '@shared/api/web';
import { safeFileName } from '../fileName';
import { newToken } from './gate';

const LIFETIME_MS = 10 * 60 * 1000;

type Purpose = 'download' | 'view';

function disposition(type: 'inline' | 'attachment', name: string): string {
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `${type}; filename*=UTF-8''${encoded}`;
}

/** Files that wait for the browser to fetch them. */
export class Offers {
  private readonly waiting = new Map<string, { purpose: Purpose; file: OutgoingFile }>();

  add(purpose: Purpose, file: OutgoingFile): Promise<Delivery> {
    const url = WEB_ROUTES.files + newToken();
    this.waiting.set(url, { purpose, file });
    setTimeout(() => this.waiting.delete(url), LIFETIME_MS).unref();
    return Promise.resolve({ kind: purpose, url });
  }

  /** False when nothing waits at that address. */
  async send(url: string, response: ServerResponse): Promise<boolean> {
    const offer = this.waiting.get(url);
    if (!offer) return false;
    const name = safeFileName(offer.file.name);
    const pdf = name.endsWith('.pdf');
    // Only a PDF is shown in a tab: anything else might run as a page of ours.
    const shown = pdf && offer.purpose === 'view';
    // A browser's PDF viewer fetches the file again to save it, so that address lasts until it expires.
    if (!shown) this.waiting.delete(url);
    const content = offer.file.content();
    response.writeHead(200, {
      'Content-Type': pdf ? 'application/pdf' : 'application/octet-stream',
      'Content-Disposition': disposition(shown ? 'inline' : 'attachment', name),
    });
    await pipeline(content, response);
    return true;
  }
}
