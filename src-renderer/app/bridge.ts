import type { Bridge } from '@shared/api/bridge';
import { createWebBridge } from './webBridge';

declare global {
  interface Window {
    /** Set by Electron's preload. */
    readonly deckwright?: Bridge;
  }
}

export const bridge: Bridge = window.deckwright ?? createWebBridge();
