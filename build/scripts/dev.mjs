import { installAndBuild } from './project.mjs';
import { serve } from './serve.mjs';

/**
 * Serves the renderer's sources with hot reloading, in front of the built service and under its token.
 * @param {string} address
 */
async function serveSources(address) {
  const { createServer } = await import('vite');
  const { loadConfigFromFile } = await import('electron-vite');
  const { config } = await loadConfigFromFile({ command: 'serve', mode: 'development' });
  const { origin, pathname } = new URL(address);
  const server = await createServer({
    ...config.renderer,
    configFile: false,
    base: pathname,
    optimizeDeps: { entries: ['index.html'] },
    server: {
      host: '127.0.0.1',
      proxy: { [`^${pathname}(api|files)/`]: { target: origin, changeOrigin: true, headers: { origin } } },
    },
  });
  await server.listen();
  server.printUrls();
}

await installAndBuild();
process.exit(await serve(serveSources));
