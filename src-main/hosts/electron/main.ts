import { giveUp, runDesktop } from './desktop';
import { runSelfTest } from './selfTest';

// Both do what Electron wants done before it is ready ahead of their first `await`.
if (process.argv.includes('--self-test')) void runSelfTest();
else runDesktop().catch(giveUp);
