import { Failure } from '#core/base/text/failure.ts';
import type { FolderContents } from '../host/contract.ts';
import { hashRelease, hashText, MANIFEST_FILE, type Manifest, parseManifest } from './manifest.ts';
import { messages } from './messages.ts';

/** Holds a pack's files against its manifest. Files that it does not list are no concern of the pack's. */
export function verifyPack({ files, unreadable }: FolderContents): {
  manifest: Manifest;
  failures: Failure[];
  isUtf8: boolean;
} {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const { text = '', stamp } = byPath.get(MANIFEST_FILE) ?? {};
  const manifest = parseManifest(text);
  const failures = manifest.files.flatMap(({ path, sha256 }) => {
    const found = byPath.get(path);
    if (found) return found.stamp === sha256 ? [] : new Failure(messages.fileChanged, { file: path });
    const reason = unreadable.find((file) => file.path === path)?.failure.text;
    return new Failure(reason ?? messages.fileMissing, { file: path });
  });
  if (hashRelease(manifest.files) !== manifest.release) {
    failures.push(new Failure(messages.listChanged, { file: MANIFEST_FILE }));
  }
  // Idlewright reads a file that an editor saved as UTF-16, and a game does not.
  const isUtf8 = ['', '\uFEFF'].some((mark) => hashText(mark + text) === stamp);
  return { manifest, failures, isUtf8 };
}
