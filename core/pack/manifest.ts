import { z } from 'zod';
import { isPortablePath } from '../host/file-names.ts';
import { Failure } from '../text/failure.ts';
import { messages } from './messages.ts';

export const MANIFEST_FILE = 'manifest.json';
export const PACK_FORMAT = 'idlewright-pack';
export const PACK_FORMAT_VERSION = 1;

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
const header = z.object({ format: z.literal(PACK_FORMAT), formatVersion: z.int().positive() });

const manifestSchema = header.extend({
  /** Names this exact content: the hash of the list of files. */
  release: sha256,
  files: z.array(
    z.object({
      /** What a game asks for, such as `tables/dishes`. It is the same in every release, as `path` is not. */
      name: z.string(),
      path: z.string().refine((path) => isPortablePath(path) && path !== MANIFEST_FILE, 'not a path inside the pack'),
      sha256,
    }),
  ),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestEntry = Manifest['files'][number];

function check<Schema extends z.ZodType>(schema: Schema, json: unknown): z.infer<Schema> {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const detail = error.issues.slice(0, 1).map((issue) => [issue.path.join('.'), issue.message].join(': '));
  throw new Failure(messages.notAManifest({ detail: detail.join() }), { file: MANIFEST_FILE });
}

export function parseManifest(text: string): Manifest {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Failure(messages.notAManifest({ detail: (error as Error).message }), { file: MANIFEST_FILE });
  }
  const found = check(header, json).formatVersion;
  if (found > PACK_FORMAT_VERSION) {
    throw new Failure(messages.tooNew({ found, known: PACK_FORMAT_VERSION }), { file: MANIFEST_FILE });
  }
  return check(manifestSchema, json);
}
