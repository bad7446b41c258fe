import { extname, join } from 'node:path';
import type { Disk } from './disk.ts';
import { isInside } from './files.ts';

const TYPE_BY_EXTENSION = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.webp', 'image/webp'],
  ['.ttf', 'font/ttf'],
  ['.woff2', 'font/woff2'],
]);

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Monaco writes style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  // The xlsx libraries unzip in workers that they make from blobs.
  "worker-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** For every response to the window, under either shell. */
export const SECURITY_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
} as const;

/** A file of the renderer's build, by the path in its URL. Undefined for anything else. */
export async function readWindowFile(
  disk: Disk,
  distFolder: string,
  pathname: string,
): Promise<{ type: string; bytes: Uint8Array } | undefined> {
  try {
    const root = join(distFolder, 'renderer');
    const file = join(root, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    const type = TYPE_BY_EXTENSION.get(extname(file));
    return type && isInside(root, file) ? { type, bytes: await disk.read(file) } : undefined;
  } catch {
    return undefined;
  }
}
