import { join } from 'node:path';
import type { BrowserWindow, Rectangle } from 'electron/main';
import { z } from 'zod';
import type { CallInput } from '#core/tools/host/contract.ts';
import type { Disk } from '../host/disk.ts';
import type { Installation } from '../host/installation.ts';
import { storeValue } from '../host/stored-value.ts';
import icon from '../resources/icon.png?inline';
import type { Electron } from './security.ts';

const FIRST_SIZE = { width: 1440, height: 900 };
/** A page that dies again this soon after being reloaded would go on doing so. */
const RELOAD_PAUSE_MS = 10_000;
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

/** The nearest bounds that are wholly on the screen, so that the title bar is always within reach. */
function fitInto(area: Rectangle, bounds: Rectangle): Rectangle {
  const [width, height] = [Math.min(bounds.width, area.width), Math.min(bounds.height, area.height)];
  const x = Math.min(Math.max(bounds.x, area.x), area.x + area.width - width);
  const y = Math.min(Math.max(bounds.y, area.y), area.y + area.height - height);
  return { x, y, width, height };
}

function placeWindow(screen: Electron['screen'], last: Rectangle | undefined): Rectangle {
  // The screen that it was on may have been unplugged, or have become smaller.
  if (last) return fitInto(screen.getDisplayMatching(last).workArea, last);
  const area = screen.getPrimaryDisplay().workArea;
  const x = area.x + Math.round((area.width - FIRST_SIZE.width) / 2);
  const y = area.y + Math.round((area.height - FIRST_SIZE.height) / 2);
  return fitInto(area, { x, y, ...FIRST_SIZE });
}

/** Opens where it was last closed. With unsaved edits, closing calls `askToClose` instead. */
export async function openWindow(
  { BrowserWindow, nativeImage, screen }: Electron,
  disk: Disk,
  { dataFolder, distFolder }: Installation,
  askToClose: () => void,
): Promise<AppWindow> {
  const stored = storeValue(disk, join(dataFolder, 'window.json'), placement, null);
  const last = await stored.read();
  const native = new BrowserWindow({
    ...placeWindow(screen, last?.bounds),
    // On Linux the executable carries no icon.
    icon: nativeImage.createFromDataURL(icon),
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
  let isHung = false;
  let reloadedMs = -Infinity;
  const closeNow = async () => {
    const now = { bounds: native.getNormalBounds(), maximized: native.isMaximized() };
    await stored.update(() => now).catch(() => {});
    native.destroy();
  };
  native.on('close', (event) => {
    event.preventDefault();
    // A hung page cannot ask, and its edits are offered back from their draft.
    if (isUnsaved && !isHung) askToClose();
    else void closeNow();
  });
  native.on('unresponsive', () => {
    isHung = true;
  });
  native.on('responsive', () => {
    isHung = false;
  });
  native.webContents.on('render-process-gone', (_, { reason }) => {
    // A dead page cannot answer, so it must not hold the window open.
    isUnsaved = false;
    isHung = false;
    if (reason === 'clean-exit' || Date.now() - reloadedMs < RELOAD_PAUSE_MS) return;
    reloadedMs = Date.now();
    native.webContents.reload();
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
