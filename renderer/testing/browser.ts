// The set-up of the window's unit tests: as little of a browser as its stores and commands need. Nothing is drawn.
import { vi } from 'vitest';

vi.mock('radix-ui', async (importOriginal) => {
  const [radix, { CapturedPortal }] = await Promise.all([importOriginal(), import('./dialog-portal.ts')]);
  return { ...radix, Dialog: { ...radix.Dialog, Portal: CapturedPortal } };
});

const events = new EventTarget();
let clipboard = '';

const globals = {
  window: { HTMLIFrameElement: class {} },
  document: { activeElement: null, getElementById: () => null, addEventListener() {} },
  Element: class {},
  HTMLElement: class {},
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  matchMedia: () => ({ matches: false }),
  navigator: {
    language: 'en-US',
    platform: 'Linux',
    userAgent: '',
    locks: { request() {}, query: async () => ({}) },
    clipboard: {
      readText: async () => clipboard,
      async writeText(text) {
        clipboard = text;
      },
    },
  },
};
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });

// The window keeps the bridge that it first saw, so there is one for all files. `openOnDisk` puts a host behind it.
globalThis.idlewrightHost ??= { call: () => Promise.reject(new Error('This test has no host.')), listen() {} };
