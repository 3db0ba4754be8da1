import { once } from 'node:events';
import { readWholeNumber } from '@shared/text/wholeNumber';
import type { Command } from 'commander';
import { type ReportOptions, sharedOptions } from '../options';
import { report } from '../report';
import { interruptible } from '../signals';

interface ServeOptions extends ReportOptions {
  readonly port?: string;
}

async function serve(options: ServeOptions, signal: AbortSignal): Promise<void> {
  const stopped = once(signal, 'abort');
  const port = readWholeNumber(options.port ?? '0', 'The port', { least: 0, most: 65_535 });
  const { startWebHost } = await import('../../web/server');
  const host = await startWebHost(port);
  try {
    await report(options, {
      json: { address: host.address },
      text: [host.address, 'Open that address in a browser on this computer. Press Ctrl+C to stop.'],
    });
    await stopped;
  } finally {
    await host.close();
  }
}

export function define(command: Command): void {
  sharedOptions(command, 'json')
    .description('serve the app to a browser on this computer')
    .option('--port <number>', 'the port to listen on (default: any free port)')
    .action((options: ServeOptions) => interruptible((signal) => serve(options, signal)));
}
