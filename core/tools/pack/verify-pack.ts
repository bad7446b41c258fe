import { Failure } from '#core/base/text/failure.ts';
import type { FolderContents } from '../host/contract.ts';
import {
  hashListing,
  hashRelease,
  hashText,
  listEntries,
  MANIFEST_FILE,
  type Manifest,
  parseManifest,
} from './manifest.ts';
import { messages } from './messages.ts';

export interface Verdict {
  readonly manifest: Manifest;
  /** What is missing or changed. */
  readonly failures: Failure[];
  /** Files that are whole but for their line ends. Idlewright can read them, and a game refuses them. */
  readonly converted: Failure[];
  readonly isUtf8: boolean;
}

const withLineEnds = (text: string, end: string) => text.replace(/\r?\n/g, end);

/** Holds a pack's files against its manifest. Files that it does not list are no concern of the pack's. */
export function verifyPack({ files, unreadable }: FolderContents): Verdict {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const { text = '', stamp } = byPath.get(MANIFEST_FILE) ?? {};
  const manifest = parseManifest(text);
  const converted: Failure[] = [];
  const failures = listEntries(manifest).flatMap(({ path, sha256 }) => {
    const found = byPath.get(path);
    if (found?.stamp === sha256) return [];
    if (found) {
      const isWhole = hashText(withLineEnds(found.text, '\n')) === sha256;
      if (!isWhole || hashText(withLineEnds(found.text, '\r\n')) !== found.stamp)
        return new Failure(messages.fileChanged, { file: path });
      converted.push(new Failure(messages.lineEndsConverted, { file: path }));
      return [];
    }
    const reason = unreadable.find((file) => file.path === path)?.failure.text;
    return new Failure(reason ?? messages.fileMissing, { file: path });
  });
  if (manifest.side ? hashListing(manifest) !== manifest.listing : hashRelease(manifest.files) !== manifest.release) {
    failures.push(new Failure(messages.listChanged, { file: MANIFEST_FILE }));
  }
  // Idlewright reads a file that an editor saved as UTF-16, and a game does not.
  const spellings = [text, withLineEnds(text, '\r\n')];
  const isUtf8 = ['', '\uFEFF'].some((mark) => spellings.some((spelling) => hashText(mark + spelling) === stamp));
  return { manifest, failures, converted, isUtf8 };
}
