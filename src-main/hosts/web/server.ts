import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Service } from '@main/service/service';
import { errorCode } from '@main/store/fileErrors';
import { WEB_ROUTES } from '@shared/api/web';
import { InputError } from '@shared/errors';
import { readPageFile } from '../pages';
import { answerRequest, streamNotices } from './api';
import { admit, newToken } from './gate';
import { Offers } from './offers';

const LOOPBACK = '127.0.0.1';

const ON_EVERY_ANSWER = new Map([
  ['Cache-Control', 'no-store'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Referrer-Policy', 'same-origin'],
  ['X-Content-Type-Options', 'nosniff'],
]);

export interface WebHost {
  /** The page's address, token included. */
  readonly address: string;
  close(): Promise<void>;
}

function say(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

function explainListenError(error: unknown, port: number): unknown {
  const advice = 'Choose another, or leave --port out to get a free one.';
  const code = errorCode(error);
  if (code === 'EADDRINUSE') return new InputError(`Port ${port} is already in use. ${advice}`);
  return code === 'EACCES'
    ? new InputError(`You do not have permission to use port ${port}. ${advice}`)
    : error;
}

/** Port 0 takes any free port. */
export async function startWebHost(port: number): Promise<WebHost> {
  const token = newToken();
  const offers = new Offers();
  const service = new Service({
    saveFile: (file) => offers.add('download', file),
    printFile: (file) => offers.add('view', file),
    // A tab has no dock icon or system notices; the page shows both itself.
    showProgress() {},
    notify() {},
  });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(ON_EVERY_ANSWER);
    const rest = admit(request, token);
    if (rest === undefined) return say(response, 403, 'Open the whole address that Deckwright printed.');
    if (rest === '') return void response.writeHead(308, { Location: `/${token}/` }).end();
    const path = rest.slice(1);
    const allowed = path === WEB_ROUTES.request ? 'POST' : 'GET';
    if (request.method !== allowed) return say(response.setHeader('Allow', allowed), 405, `Use ${allowed}.`);
    if (path === WEB_ROUTES.request) return answerRequest(service, request, response);
    if (path === WEB_ROUTES.notices) return streamNotices(service, response);
    if (path.startsWith(WEB_ROUTES.files)) {
      if (await offers.send(path, response)) return;
      return say(response, 404, 'This link has been used or has expired. Save or print again in Deckwright.');
    }
    const file = await readPageFile(path);
    if (file) response.writeHead(200, file.headers).end(file.body);
    else say(response, 404, 'There is no such page.');
  }

  const server = createServer((request, response) => {
    // Cutting the connection is the only way to tell a browser that half a download is not the whole.
    route(request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw explainListenError(error, port);
  });

  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await service.close();
    },
  };
}
