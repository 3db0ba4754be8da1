import { commandOf, installAndBuild, runNode } from './project.mjs';

await installAndBuild();
process.exitCode = await runNode(commandOf('vitest'), 'run', ...process.argv.slice(2));
