import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Service } from '@main/service/service';
import { MOST_REQUEST_BYTES } from '@shared/api/web';
import type { Outcome } from '@shared/errors';

const MOST_UNREAD_BYTES = 16_000_000;

function answer(response: ServerResponse, status: number, outcome: Outcome<unknown>): void {
  const body = JSON.stringify(outcome);
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(body);
}

function refuse(response: ServerResponse, status: number, message: string): void {
  answer(response, status, { ok: false, failure: { kind: 'input', message } });
}

/** A page cancels a request by hanging up, which a reload or a closed tab also does. */
export async function answerRequest(
  service: Service,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const length = request.headers['content-length'];
  if (length === undefined) return refuse(response, 411, 'The request does not state its length.');
  if (Number(length) > MOST_REQUEST_BYTES) {
    return refuse(response, 413, `That is too large: the limit is ${MOST_REQUEST_BYTES / 1e6} MB.`);
  }
  const caller = new AbortController();
  response.once('close', () => caller.abort());
  const body = await json(request).catch(() => undefined);
  if (body === undefined) return refuse(response, 400, 'The request is malformed.');
  answer(response, 200, await service.request(body, caller.signal));
}

export function streamNotices(service: Service, response: ServerResponse): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
  const stop = service.listen((notice) => {
    // A frozen tab must not fill our memory. It reconnects when it wakes.
    if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
    else response.write(`data: ${JSON.stringify(notice)}\n\n`);
  });
  response.once('close', stop);
}
