import { host } from './host.ts';

const DOWNLOAD_GRACE_MS = 60_000;

/**
 * Asks for files with the system's own dialog, in either shell. They come as a drop's do, so check `size` before
 * reading one. `extensions` are written as `['.csv', '.xlsx']`. Empty if the dialog was cancelled.
 */
export function pickFiles(extensions: readonly string[], { multiple = false } = {}): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: extensions.join(), multiple });
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

/** Hands the designer one file: through a save dialog in Electron, as a download in a browser. False if cancelled. */
export async function saveFile(name: string, content: Blob | Uint8Array | string): Promise<boolean> {
  const blob = new Blob([content as BlobPart]);
  if (host.shell === 'electron') {
    return (await host.call('saveFile', { name, bytes: new Uint8Array(await blob.arrayBuffer()) })) !== null;
  }
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  return true;
}
