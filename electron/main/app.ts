import { extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Language } from '#core/base/text/text.ts';
import type { HostEvent } from '#core/tools/host/contract.ts';
import { type Disk, errorCode } from '../host/disk.ts';
import { toFailure } from '../host/failures.ts';
import { createHost } from '../host/host.ts';
import type { Installation } from '../host/installation.ts';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels.ts';
import { createMenuTemplate, createTextMenuTemplate } from './menus.ts';
import { isMergeLaunch, runMergeDriver } from './merge-driver.ts';
import { APP_ORIGIN, type Electron, registerAppScheme, secureSession } from './security.ts';
import { type AppWindow, openWindow } from './window.ts';

export interface Launch {
  readonly disk: Disk;
  readonly installation: Installation;
  readonly argv: readonly string[];
}

export async function showFailure({ app, dialog }: Electron, title: string, error: unknown): Promise<void> {
  await app.whenReady();
  dialog.showErrorBox(title, toFailure(error).text[app.getLocale().startsWith('zh') ? 'zh' : 'en']);
}

/** Electron is passed in, so that tests can stand in for it. */
export async function startApp(electron: Electron, { disk, installation, argv }: Launch): Promise<void> {
  if (isMergeLaunch(argv)) return runMergeDriver(electron, { disk, installation, argv });
  const { app, dialog, ipcMain, Menu } = electron;
  app.setPath('userData', join(installation.dataFolder, 'chromium'));
  if (!app.requestSingleInstanceLock({ argv })) return app.quit();
  registerAppScheme(electron);

  let window: AppWindow;
  let menuLanguage: Language = 'en';
  const send = (event: HostEvent) => {
    if (!window.native.isDestroyed()) window.native.webContents.send(EVENT_CHANNEL, event);
  };
  const host = createHost(disk, installation, {
    async chooseFolder({ title, startIn }) {
      const { filePaths } = await dialog.showOpenDialog(window.native, {
        title,
        message: title,
        defaultPath: startIn,
        properties: ['openDirectory', 'createDirectory'],
      });
      return filePaths[0] ?? null;
    },
    async chooseFileToSave(name) {
      const extension = extname(name).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(window.native, {
        defaultPath: name.replace(/[\\/]/g, '-'),
        // The dialog adds the filter's extension to a name that is typed without it.
        filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      return canceled ? null : filePath;
    },
    setWindowState: (state) => window.setState(state),
    setMenus({ menus, language }) {
      menuLanguage = language;
      const template = createMenuTemplate(menus, process.platform, (data) => send({ name: 'command', data }));
      Menu.setApplicationMenu(Menu.buildFromTemplate(template));
    },
    closeWindow: () => window.closeNow(),
  });

  const openPath = async (path: string, workingFolder = '') => {
    try {
      // Linux's file managers hand over a URL.
      await host.requestProject(path.startsWith('file://') ? fileURLToPath(path) : resolve(workingFolder, path));
    } catch (error) {
      await showFailure(electron, path, error);
    }
  };
  const openArguments = async (words: readonly string[], workingFolder: string) => {
    // Unpackaged, the first word after the executable is the app's own folder.
    const path = words.filter((word) => !word.startsWith('-'))[app.isPackaged ? 1 : 2];
    if (path) await openPath(path, workingFolder);
  };

  app.on('open-file', (event, path) => {
    event.preventDefault();
    void openPath(path);
  });
  // Chromium reorders the second launch's own arguments, so it sends them along untouched.
  app.on('second-instance', (_event, _words, workingFolder, launch) => {
    window?.bringToFront();
    void openArguments((launch as Pick<Launch, 'argv'>).argv, workingFolder);
  });
  app.on('window-all-closed', () => app.quit());

  await app.whenReady();
  await openArguments(argv, process.cwd());
  secureSession(electron, disk, installation.distFolder);
  ipcMain.handle(CALL_CHANNEL, (event, name, input) => {
    if (event.senderFrame?.origin !== APP_ORIGIN) throw new Error('Only the app’s own page may call the host.');
    return host.call(name, input);
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(createMenuTemplate([], process.platform, () => {})));
  window = await openWindow(electron, disk, installation, () => send({ name: 'closeRequested', data: {} }));
  window.native.webContents.on('context-menu', (_event, target) => {
    const template = createTextMenuTemplate(target, menuLanguage);
    if (template.length > 0) Menu.buildFromTemplate(template).popup({ window: window.native });
  });
  host.listen(send);
  // Closing or reloading the window while it loads rejects this too, which is no failure to start.
  await window.native.loadURL(`${APP_ORIGIN}/`).catch((error) => {
    if (!window.native.isDestroyed() && errorCode(error) !== 'ERR_ABORTED') throw error;
  });
}
