import { join } from 'node:path';
import type { BrowserWindow, Rectangle } from 'electron/main';
import { z } from 'zod';
import type { CallInput } from '#core/host/contract.ts';
import type { Disk } from '../host/disk.ts';
import type { Installation } from '../host/installation.ts';
import { storeValue } from '../host/stored-value.ts';
import type { Electron } from './security.ts';

const FIRST_SIZE = { width: 1440, height: 900 };
const placement = z
  .object({ bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }), maximized: z.boolean() })
  .nullable();

export interface AppWindow {
  readonly native: BrowserWindow;
  setState(state: CallInput<'setWindowState'>): void;
  /** Without asking about unsaved edits. */
  closeNow(): void;
  bringToFront(): void;
}

function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Opens where it was last closed. With unsaved edits, closing calls `askToClose` instead. */
export async function openWindow(
  { BrowserWindow, screen }: Electron,
  disk: Disk,
  { dataFolder, distFolder }: Installation,
  askToClose: () => void,
): Promise<AppWindow> {
  const stored = storeValue(disk, join(dataFolder, 'window.json'), placement, null);
  const last = await stored.read();
  // The screen that it was on may have been unplugged.
  const isVisible = last && screen.getAllDisplays().some(({ workArea }) => overlaps(workArea, last.bounds));
  const native = new BrowserWindow({
    ...(isVisible ? last.bounds : FIRST_SIZE),
    minWidth: 960,
    minHeight: 600,
    title: 'Idlewright',
    show: false,
    webPreferences: {
      preload: join(distFolder, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  native.once('ready-to-show', () => {
    if (last?.maximized) native.maximize();
    native.show();
  });

  let isUnsaved = false;
  const closeNow = async () => {
    const now = { bounds: native.getNormalBounds(), maximized: native.isMaximized() };
    await stored.update(() => now).catch(() => {});
    native.destroy();
  };
  native.on('close', (event) => {
    event.preventDefault();
    if (isUnsaved) askToClose();
    else void closeNow();
  });
  native.webContents.on('render-process-gone', (_, { reason }) => {
    // A dead page cannot answer, so it must not hold the window open.
    isUnsaved = false;
    if (reason === 'crashed' || reason === 'oom') native.webContents.reload();
  });

  return {
    native,
    setState({ title, unsaved }) {
      isUnsaved = unsaved;
      native.setTitle(title);
      native.setDocumentEdited(unsaved);
    },
    closeNow: () => void closeNow(),
    bringToFront() {
      if (native.isMinimized()) native.restore();
      native.focus();
    },
  };
}
