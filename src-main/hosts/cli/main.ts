#!/usr/bin/env node
import { type Ending, endingFor } from './exit';
import { write } from './output';
import { createProgram } from './program';

async function run(args: string[]): Promise<Ending> {
  const program = await createProgram(args[0]);
  await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
  return {};
}

/** Exits outright, so that no idle thread can keep a finished command alive. */
async function end({ code, message }: Ending): Promise<void> {
  await Promise.allSettled([write(process.stdout, ''), write(process.stderr, message ? `${message}\n` : '')]);
  process.exit(code ?? process.exitCode);
}

// A failed write is also told to its callback, where `write` deals with it.
process.stdout.on('error', () => {});
process.stderr.on('error', () => {});
process.once('uncaughtException', (error) => void end(endingFor(error)));

void run(process.argv.slice(2)).catch(endingFor).then(end);
