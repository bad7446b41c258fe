import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import type { TextFile } from '../host/contract.ts';
import { hashText, plainManifestSchema } from './manifest.ts';
import { messages } from './messages.ts';

/** Lists the files of a folder of code, so that the next export knows which are its own. */
export const CODE_LIST_FILE = 'idlewright-code.json';

const codeList = z.object({ files: z.array(plainManifestSchema.shape.files.element.omit({ name: true })) });

export function listCode(code: readonly TextFile[]): TextFile {
  const files = code.map(({ path, text }) => ({ path, sha256: hashText(text) }));
  return { path: CODE_LIST_FILE, text: `${JSON.stringify({ files }, null, 2)}\n` };
}

export function parseCodeList(text: string): z.infer<typeof codeList>['files'] {
  try {
    return codeList.parse(JSON.parse(text)).files;
  } catch {
    throw new Failure(messages.notACodeList, { file: CODE_LIST_FILE });
  }
}
