import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { bundleInto, nodeBundle } from '../../scripts/lib/bundles.js';
import { realDisk } from '../host/disk.ts';
import { createFakeElectron } from '../testing/fake-electron.ts';
import { createSandbox, writeFiles } from '../testing/sandbox.ts';
import { startApp } from './app.ts';
import { createMenuTemplate } from './menus.ts';

const PATIENT = { timeout: 60_000 };

async function launch({ sandbox = createSandbox(), words = [], electron = createFakeElectron() } = {}) {
  const installation = { ...sandbox.installation, distFolder: sandbox.path('dist') };
  await startApp(electron, { disk: realDisk, installation, argv: ['idlewright', '--some-flag', ...words] });
  const invoke = (origin, name, input) =>
    electron.ipcMain.handle.mock.calls[0][1]({ senderFrame: { origin } }, name, input);
  const call = (name, input) => invoke('app://idlewright', name, input);
  return { ...sandbox, sandbox, electron, window: electron.windows[0], invoke, call };
}

function isPrevented(emitter, name, fields = {}) {
  const event = { ...fields, preventDefault: vi.fn() };
  emitter.emit(name, event);
  return event.preventDefault.mock.calls.length > 0;
}

test('opens one sandboxed window that can go nowhere and may use only the clipboard', async () => {
  const { electron, window } = await launch();
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(window.loadURL).toHaveBeenCalledWith('app://idlewright/');
  expect(window.webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
  expect(isPrevented(window.webContents, 'will-navigate', { url: 'file:///dropped.xlsx' })).toBe(true);
  expect(isPrevented(window.webContents, 'will-navigate', { url: 'app://idlewright/' })).toBe(false);
  expect(isPrevented(window.webContents, 'will-attach-webview')).toBe(true);
  // Every other setting that Electron's checklist warns of is safe by being left out.
  expect(Object.keys(window.options.webPreferences)).toEqual([
    'preload',
    'sandbox',
    'contextIsolation',
    'nodeIntegration',
    'spellcheck',
  ]);
  const isAllowed = electron.session.defaultSession.setPermissionCheckHandler.mock.calls[0][0];
  expect(['clipboard-read', 'media', 'openExternal'].map((name) => isAllowed(null, name))).toEqual([
    true,
    false,
    false,
  ]);
});

test('serves the renderer’s files, and nothing else, under the policy', async () => {
  const { electron, path } = await launch();
  writeFiles(path('dist'), [
    ['renderer/index.html', 'page'],
    ['main/index.js', 'private'],
  ]);
  const get = (url) => electron.protocol.handle.mock.calls[0][1]({ url });
  const page = await get('app://idlewright/');
  expect(await page.text()).toBe('page');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
  for (const url of ['app://idlewright/..%2fmain/index.js', 'app://other/']) expect((await get(url)).status).toBe(404);
});

test('answers only its own page, and only the native dialogs give access', async () => {
  const { electron, invoke, call, path } = await launch();
  const folder = writeFiles(path('game'), [['idlewright.json', '{}']]);
  expect(() => invoke('null', 'getAppInfo')).toThrow();
  expect(await call('grantFolder', { folder })).toHaveProperty('failure');
  expect(await call('openProject', { folder })).toHaveProperty('failure');
  electron.dialog.showOpenDialog.mockResolvedValue({ filePaths: [folder] });
  expect(await call('chooseFolder', { title: 'Open' })).toEqual({ value: folder });
  expect(await call('openProject', { folder })).toMatchObject({ value: { files: [{ text: '{}' }] } });

  electron.dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: path('chart.png') });
  await call('saveFile', { name: 'chart.png', bytes: Uint8Array.of(137, 80) });
  expect([...readFileSync(path('chart.png'))]).toEqual([137, 80]);
  expect(electron.dialog.showSaveDialog.mock.calls[0][1].filters).toEqual([{ name: 'PNG', extensions: ['png'] }]);
});

test('opens the project that it was started with, and hands a second launch’s to the same window', async () => {
  const sandbox = createSandbox();
  const [first, second] = ['first', 'second'].map((name) => writeFiles(sandbox.path(name), [['idlewright.json', '']]));
  const { electron, window, call } = await launch({ sandbox, words: [first] });
  expect((await call('getAppInfo')).value).toMatchObject({ shell: 'electron', startupProject: first });

  const later = await launch({ sandbox, electron: createFakeElectron({ isFirstInstance: false }) });
  expect([later.window, later.electron.app.quit.mock.calls.length]).toEqual([undefined, 1]);
  electron.app.emit('second-instance', {}, [], sandbox.path(), { argv: ['idlewright', 'second/idlewright.json'] });
  const event = { name: 'openRequested', data: { folder: second } };
  await vi.waitFor(() => expect(window.webContents.send).toHaveBeenCalledWith('host:event', event), PATIENT);
  expect(window.focus).toHaveBeenCalled();
});

test('asks the page before closing on unsaved edits, and reopens where it was, or on the screen that is left', async () => {
  const { sandbox, window, call } = await launch();
  await call('setWindowState', { title: 'Game', unsaved: true });
  expect(isPrevented(window, 'close')).toBe(true);
  expect(window.webContents.send).toHaveBeenCalledWith('host:event', { name: 'closeRequested', data: {} });
  expect(window.destroy).not.toHaveBeenCalled();
  await call('closeWindow');
  await vi.waitFor(() => expect(window.destroy).toHaveBeenCalled(), PATIENT);

  expect((await launch({ sandbox })).window.options).toMatchObject({ x: 30, y: 40, width: 1000, height: 700 });
  const workArea = { x: 5000, y: 20, width: 1280, height: 640 };
  const moved = await launch({ sandbox, electron: createFakeElectron({ workArea }) });
  expect(moved.window.options).toMatchObject({ x: 5000, y: 20, width: 1000, height: 640 });
});

test('first opens in the middle of the screen, no larger than it, with its icon', async () => {
  const { window } = await launch();
  expect(window.options).toMatchObject({ x: 240, y: 90, width: 1440, height: 900 });
  expect(window.options.icon.url).toBe(
    `data:image/png;base64,${readFileSync('electron/resources/icon.png', 'base64')}`,
  );
  const workArea = { x: 0, y: 0, width: 1366, height: 728 };
  expect((await launch({ electron: createFakeElectron({ workArea }) })).window.options).toMatchObject(workArea);
});

test('a page that has hung does not hold the window open, and one that dies is reloaded, but not for ever', async () => {
  const { window, call } = await launch();
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  for (const reason of ['killed', 'crashed']) window.webContents.emit('render-process-gone', {}, { reason });
  now.mockRestore();
  expect(window.webContents.reload).toHaveBeenCalledOnce();
  await call('setWindowState', { title: 'Game', unsaved: true });
  window.emit('unresponsive');
  isPrevented(window, 'close');
  await vi.waitFor(() => expect(window.destroy).toHaveBeenCalled(), PATIENT);
});

test('opens what a file manager hands over, as a URL or as an event, and says when it is not there', async () => {
  const sandbox = createSandbox();
  const [first, second] = ['小吃 摊', 'second'].map((name) =>
    writeFiles(sandbox.path(name), [['idlewright.json', '']]),
  );
  const { electron, window, call } = await launch({ sandbox, words: [pathToFileURL(first).href] });
  expect((await call('getAppInfo')).value.startupProject).toBe(first);
  electron.app.emit('open-file', { preventDefault() {} }, second);
  const event = { name: 'openRequested', data: { folder: second } };
  await vi.waitFor(() => expect(window.webContents.send).toHaveBeenCalledWith('host:event', event), PATIENT);

  const lost = await launch({ words: ['no-such-folder'] });
  expect(lost.electron.dialog.showErrorBox).toHaveBeenCalledWith('no-such-folder', expect.any(String));
  expect(lost.window.loadURL).toHaveBeenCalled();
});

test('builds native menus from the command table, with the clipboard roles that macOS needs', () => {
  const items = [
    { id: 'undo', label: 'Undo & more', shortcut: 'Mod+Z', enabled: true },
    { id: 'copy', label: 'Copy', shortcut: 'Mod+C', enabled: false },
  ];
  const run = vi.fn();
  const [edit] = createMenuTemplate([{ id: 'edit', label: 'Edit', items }], 'win32', run);
  expect(edit.submenu).toMatchObject([{ label: 'Undo && more', accelerator: 'CmdOrCtrl+Z' }, { enabled: false }]);
  edit.submenu[0].click({}, undefined, {});
  expect(run).toHaveBeenCalledWith({ id: 'undo', isByKeys: false });
  const [, macEdit] = createMenuTemplate([{ id: 'edit', label: 'Edit', items }], 'darwin', run);
  expect(macEdit.submenu.flatMap(({ role }) => role ?? [])).toEqual(['copy', 'cut', 'paste', 'selectAll']);
});

test('a picked item keeps its tick until the page says otherwise, and tells whether its keys picked it', () => {
  const items = [{ id: 'dark', label: 'Dark', shortcut: 'Mod+D', enabled: true, checked: true }];
  const run = vi.fn();
  const [, view] = createMenuTemplate([{ id: 'view', label: 'View', items }], 'darwin', run);
  const flipped = { checked: false };
  for (const [triggeredByAccelerator, metaKey] of [
    [true, true],
    [true, false],
    [false, true],
  ])
    view.submenu[0].click(flipped, undefined, { triggeredByAccelerator, metaKey });
  expect(flipped.checked).toBe(true);
  expect(run.mock.calls.map(([{ isByKeys }]) => isByKeys)).toEqual([true, false, false]);
});

test('a right-click offers the clipboard in a field and on selected text, in the window’s language', async () => {
  const { electron, window, call } = await launch();
  await call('setMenus', { menus: [], language: 'zh' });
  const editFlags = { canCopy: true, canPaste: true };
  for (const target of [{ isEditable: true }, { selectionText: '' }, { selectionText: 'tea' }])
    window.webContents.emit('context-menu', {}, { editFlags, ...target });
  const offered = electron.popups.map((items) => items.filter(({ enabled }) => enabled));
  expect(offered).toMatchObject([[{ role: 'copy', label: '复制' }, { role: 'paste' }], [{ role: 'copy' }]]);
});

test('the built preload script needs nothing but Electron, and gives the page two functions', async () => {
  const { path } = createSandbox();
  await bundleInto(path('preload'), nodeBundle('electron/preload/index.ts', { format: 'cjs' }));
  const page = {};
  const ipcRenderer = { invoke: vi.fn(), on: (_, listener) => listener({ sender: ipcRenderer }, 'the event') };
  const contextBridge = { exposeInMainWorld: (name, api) => Object.assign(page, { [name]: api }) };
  const modules = { 'electron/renderer': { contextBridge, ipcRenderer } };
  runInNewContext(readFileSync(path('preload', 'index.cjs'), 'utf8'), { require: (name) => modules[name] });

  expect(Object.keys(page.idlewrightHost)).toEqual(['call', 'listen']);
  page.idlewrightHost.call('getAppInfo', 1);
  expect(ipcRenderer.invoke).toHaveBeenCalledWith('host:call', 'getAppInfo', 1);
  const listener = vi.fn();
  page.idlewrightHost.listen(listener);
  expect(listener.mock.calls).toEqual([['the event']]);
});
