import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createContext, runInContext } from 'node:vm';
import { onTestFinished } from 'vitest';
import { throwProblems, watchedPage } from '../browser.mjs';

/** Runs inside the page, so it may use nothing from this file. Whatever crosses is cloned there, as in Electron. */
function sandbox(preload) {
  const listeners = [];
  const clone = (value) => (typeof value === 'function' ? value : structuredClone(value));
  const cloning = (member) =>
    typeof member === 'function' ? (...args) => member(...args.map(clone)) : member;
  const electron = {
    contextBridge: {
      exposeInMainWorld(name, api) {
        const members = Object.entries(api).map(([key, member]) => [key, cloning(member)]);
        globalThis[name] = Object.freeze(Object.fromEntries(members));
      },
    },
    // A test stands a real drop in by listing the file's path under its name.
    webUtils: { getPathForFile: (file) => globalThis.droppedPaths?.[file.name] ?? '' },
    ipcRenderer: {
      invoke: (channel, ...args) => globalThis.toMain('invoke', channel, structuredClone(args)),
      send: (channel, ...args) => void globalThis.toMain('send', channel, structuredClone(args)),
      on: (channel, listener) => void listeners.push({ channel, listener }),
    },
  };
  globalThis.fromMain = (name, args) =>
    listeners.forEach(({ channel, listener }) => channel === name && listener({ sender: 'secret' }, ...args));
  preload((name) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}.`);
    return electron;
  });
}

function preloadScript(path) {
  return `(${sandbox})((require) => {\n${readFileSync(path, 'utf8')}\n});`;
}

/** A renderer that runs the preload and shows no page. */
export function bareRenderer() {
  let context;
  return {
    async load(_url, preloadPath, link) {
      context = createContext({
        structuredClone,
        toMain: (verb, channel, args) => link[verb](channel, args),
      });
      runInContext(`globalThis.window = globalThis; ${preloadScript(preloadPath)}`, context);
    },
    evaluate: async (code) => runInContext(code, context),
    deliver: (channel, args) => context?.fromMain(channel, args),
    get bridge() {
      return context.deckwright;
    },
  };
}

/** The real page in Chromium. Chromium knows no custom scheme, so a relay passes its requests to the handler. */
export async function chromiumRenderer(browser) {
  const relay = createServer().listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const address = `http://127.0.0.1:${relay.address().port}/`;
  const { page, problems } = await watchedPage(browser, address);
  onTestFinished(async () => {
    await page.context().close();
    relay.close().closeAllConnections();
    throwProblems(problems);
  });
  return {
    page,
    problems,
    async load(url, preloadPath, link) {
      relay.on('request', async (request, response) => {
        const answer = await link.fetch(new URL(request.url, url).href);
        response.writeHead(answer.status, Object.fromEntries(answer.headers));
        response.end(Buffer.from(await answer.arrayBuffer()));
      });
      page.on('console', (message) => message.type() === 'error' && link.logError(message.text()));
      await page.exposeFunction('toMain', (verb, channel, args) => link[verb](channel, args));
      await page.addInitScript(preloadScript(preloadPath));
      await page.goto(address);
    },
    evaluate: (code) => page.evaluate(code),
    // A message to a page that is closing is lost, in Electron too.
    deliver: (...message) =>
      void page.evaluate((sent) => globalThis.fromMain(...sent), message).catch(() => {}),
  };
}
