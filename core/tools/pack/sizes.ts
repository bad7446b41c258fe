import { utf8ToBytes } from '@noble/hashes/utils.js';
import { listEntries, type SealedPack } from './manifest.ts';

export interface FileSize {
  readonly name: string;
  readonly bytes: number;
}

/** Every file but the manifest, the largest first. */
export function listSizes({ manifest, files }: SealedPack): FileSize[] {
  const sizes = listEntries(manifest).map(({ name }, at) => ({
    name,
    bytes: utf8ToBytes(files[at]?.text ?? '').length,
  }));
  return sizes.sort((a, b) => b.bytes - a.bytes);
}

export function formatBytes(bytes: number): string {
  const kilobytes = bytes / 1024;
  return kilobytes < 1000 ? `${Math.ceil(kilobytes)} KB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}
