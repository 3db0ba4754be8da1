import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { builtFile } from '@main/engine/paths';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Svelte's style attributes and transitions are inline. With no other origin allowed, a style can leak nothing.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
};

/** No step may start with a dot or hold an escape, a colon or a backslash, so none leads out of the folder. */
const PLAIN_STEP = /^[\w@+-][\w@+.-]*$/;

export interface PageFile {
  readonly body: Uint8Array<ArrayBuffer>;
  readonly headers: Record<string, string>;
}

/** A file of the built renderer, as both hosts serve it. `path` is from a URL, without its leading slash. */
export async function readPageFile(path: string): Promise<PageFile | undefined> {
  const name = path || 'index.html';
  const steps = name.split('/');
  const type = MEDIA_TYPES[extname(name)];
  if (!type || !steps.every((step) => PLAIN_STEP.test(step))) return undefined;
  const body = await readFile(builtFile('renderer', ...steps)).catch(() => undefined);
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  return body && { body, headers };
}
