import { chmodSync } from 'node:fs';
import { build } from 'electron-vite';
import { compileKernels } from './kernels.mjs';
import { writeNotices } from './notices.mjs';

await compileKernels();
await build({ logLevel: 'warn' });
writeNotices();
chmodSync('out/main/cli.cjs', 0o755);
