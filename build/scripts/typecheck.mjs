import { checkKernels } from './kernels.mjs';
import { commandOf, runNode } from './project.mjs';

const PROJECTS = ['.', 'src-shared', 'src-main', 'test/support/electron'];

for (const project of PROJECTS) {
  console.log(`tsc: ${project}`);
  if ((await runNode(commandOf('typescript', 'tsc'), '-p', project)) !== 0) process.exitCode = 1;
}

console.log('svelte-check: src-renderer');
const svelteCheck = ['--workspace', 'src-renderer', '--tsconfig', './tsconfig.json', '--fail-on-warnings'];
if ((await runNode(commandOf('svelte-check'), ...svelteCheck)) !== 0) process.exitCode = 1;

console.log('asc: assembly');
await checkKernels();
