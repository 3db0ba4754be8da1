import { build } from 'electron-vite';
import { compileKernels } from './kernels.mjs';

await compileKernels();
await build({ logLevel: 'warn' });
