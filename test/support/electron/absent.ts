// Vitest resolves `electron` to this file, because the real package starts a download when Node imports it.
throw new Error('Tests reach the Electron host through bootElectron, in test/support/electron/boot.mjs.');
