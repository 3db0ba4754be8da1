import { installAndBuild, runNode } from './project.mjs';

await installAndBuild();
process.exitCode = await runNode('test/bench/support/harness.mjs', ...process.argv.slice(2));
