import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

/** Stands in for the `electron` module. It holds callers to the order that the real one demands around `ready`. */
export function createFakeElectron({
  isFirstInstance = true,
  workArea = { x: 0, y: 0, width: 1920, height: 1080 },
} = {}) {
  let isReady = false;
  const onlyWhenReady = (expected: boolean) =>
    vi.fn(() => {
      if (isReady !== expected) throw new Error(`Called ${isReady ? 'after' : 'before'} the app was ready.`);
    });
  const ready = new Promise((resolve) => setImmediate(resolve)).then(() => {
    isReady = true;
  });
  const app = Object.assign(new EventEmitter(), {
    isPackaged: true,
    whenReady: () => ready,
    setPath: onlyWhenReady(false),
    requestSingleInstanceLock: () => isFirstInstance,
    getLocale: () => 'en-US',
    quit: vi.fn(),
  });

  const popups: unknown[] = [];
  const windows: BrowserWindow[] = [];
  class BrowserWindow extends EventEmitter {
    readonly options: object;
    readonly webContents = Object.assign(new EventEmitter(), {
      send: vi.fn(),
      reload: vi.fn(),
      setWindowOpenHandler: vi.fn(),
    });
    readonly loadURL = vi.fn(async () => {});
    readonly setTitle = vi.fn();
    readonly setDocumentEdited = vi.fn();
    readonly focus = vi.fn();
    readonly destroy = vi.fn();
    readonly isDestroyed = () => false;
    readonly isMinimized = () => false;
    readonly isMaximized = () => false;
    readonly getNormalBounds = () => ({ x: 30, y: 40, width: 1000, height: 700 });

    constructor(options: object) {
      super();
      onlyWhenReady(true)();
      this.options = options;
      windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }
  }

  return {
    app,
    windows,
    BrowserWindow,
    dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn(), showErrorBox: vi.fn() },
    ipcMain: { handle: vi.fn() },
    popups,
    Menu: {
      buildFromTemplate: (items: unknown) => ({ items, popup: () => popups.push(items) }),
      setApplicationMenu: vi.fn(),
    },
    protocol: { registerSchemesAsPrivileged: onlyWhenReady(false), handle: onlyWhenReady(true) },
    nativeImage: { createFromDataURL: (url: string) => ({ url }) },
    screen: { getPrimaryDisplay: () => ({ workArea }), getDisplayMatching: () => ({ workArea }) },
    session: {
      defaultSession: {
        setPermissionRequestHandler: onlyWhenReady(true),
        setPermissionCheckHandler: onlyWhenReady(true),
        setSpellCheckerEnabled: onlyWhenReady(true),
      },
    },
  };
}
