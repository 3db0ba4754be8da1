import { chmodSync } from 'node:fs';
import { build } from 'electron-vite';
import { compileKernels } from './kernels.mjs';

await compileKernels();
await build({ logLevel: 'warn' });
chmodSync('out/main/cli.cjs', 0o755);
