import { join } from 'node:path';

/**
 * Where electron-builder leaves the app that it puts in this system's installer.
 * @param {string} platform
 * @param {string} arch
 */
export function locatePackagedApp(platform, arch) {
  const suffix = arch === 'x64' ? '' : `-${arch}`;
  if (platform === 'darwin') return join('release', `mac${suffix}`, 'Idlewright.app');
  if (platform === 'win32') return join('release', `win${suffix}-unpacked`, 'Idlewright.exe');
  return join('release', `linux${suffix}-unpacked`, 'idlewright');
}

/**
 * An app on macOS is a folder, with its program inside.
 * @param {string} app
 */
export function findExecutable(app) {
  return app.endsWith('.app') ? join(app, 'Contents', 'MacOS', 'Idlewright') : app;
}
