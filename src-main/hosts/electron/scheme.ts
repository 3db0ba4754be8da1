import { protocol } from 'electron';
import { readPageFile } from '../pages';

const SCHEME = 'deckwright';
const HOST = 'app';

export const APP_URL = `${SCHEME}://${HOST}/`;

/** Node gives every custom scheme the origin "null", so origins cannot be compared. */
export function isAppUrl(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

/** Once only, and before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = isAppUrl(url) ? await readPageFile(new URL(url).pathname.slice(1)) : undefined;
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
  });
}
