import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** Electron's binary, or the reason why it cannot run. The package is not imported, since that starts a download. */
export function findElectron() {
  const folder = join(ROOT, 'node_modules', 'electron');
  const note = join(folder, 'path.txt');
  const binary = existsSync(note) && join(folder, 'dist', readFileSync(note, 'utf8').trim());
  if (!binary || !existsSync(binary))
    return { reason: 'its binary is not installed. `npx --no install-electron` fetches it.' };
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY)
    return { reason: 'there is no display. Try `xvfb-run`.' };
  return { binary };
}
