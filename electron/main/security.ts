import type * as electron from 'electron';
import type { Disk } from '../host/disk.ts';
import { readWindowFile, SECURITY_HEADERS } from '../host/window-files.ts';

export type Electron = Pick<
  typeof electron,
  'app' | 'BrowserWindow' | 'dialog' | 'ipcMain' | 'Menu' | 'nativeImage' | 'protocol' | 'screen' | 'session'
>;

const SCHEME = 'app';
const HOSTNAME = 'idlewright';
export const APP_ORIGIN = `${SCHEME}://${HOSTNAME}`;

const ALLOWED_PERMISSIONS = new Set(['clipboard-read', 'clipboard-sanitized-write']);

/** Must run before the app is ready. */
export function registerAppScheme({ app, protocol }: Electron): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      // The page may reload itself, and go nowhere else.
      if (event.url !== `${APP_ORIGIN}/`) event.preventDefault();
    });
  });
}

/** Serves the window's files, and takes away the permissions that Electron grants by default. */
export function secureSession(
  { protocol, session: { defaultSession } }: Electron,
  disk: Disk,
  distFolder: string,
): void {
  protocol.handle(SCHEME, async (request) => {
    const { host, pathname } = new URL(request.url);
    const file = host === HOSTNAME ? await readWindowFile(disk, distFolder, pathname) : undefined;
    if (!file) return new Response(null, { status: 404, headers: SECURITY_HEADERS });
    return new Response(new Uint8Array(file.bytes), { headers: { ...SECURITY_HEADERS, 'content-type': file.type } });
  });
  defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(ALLOWED_PERMISSIONS.has(permission)));
  defaultSession.setPermissionCheckHandler((_, permission) => ALLOWED_PERMISSIONS.has(permission));
  // The spellchecker downloads dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
}
