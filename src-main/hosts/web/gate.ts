import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export function newToken(): string {
  return randomBytes(16).toString('hex');
}

function sameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * The rest of the path after `/<token>`, or `undefined` for a request that must be refused. The token is in the
 * path because relative addresses and reloads then carry it, and a cookie would go to every port of this machine.
 */
export function admit({ headers, url = '', socket }: IncomingMessage, token: string): string | undefined {
  const ownHosts = ['127.0.0.1', 'localhost'].map(
    (name) => new URL(`http://${name}:${socket.localPort}`).host,
  );
  // A foreign Host is a site that has pointed its own name at this machine.
  if (!ownHosts.includes(headers.host ?? '')) return undefined;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return undefined;
  const [, given = '', rest] = /^\/([^/?]*)([^?]*)/.exec(url) ?? [];
  return sameSecret(given, token) ? rest : undefined;
}
