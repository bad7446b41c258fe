import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { listSplitTables, PROJECT_FILE, SETTINGS_FILE, TABLES_FOLDER } from '#core/engine/files/file-layout.ts';
import { type FileContent, parseFile, printFile } from '#core/engine/files/file-text.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { parseJson } from '#core/engine/project/json-text.ts';
import { isJsonObject, isSameJson, type JsonObject, type Project, rowsOf } from '#core/engine/project/project.ts';
import { buildFullSchema } from '#core/engine/systems/schema.ts';
import { type Conflict, mergeProjects } from './merge-projects.ts';
import { messages } from './messages.ts';
import { describeConflict } from './unsettled.ts';

/** One version of a file. The name is only for messages, as git's are temporary. */
export interface FileVersion {
  readonly name: string;
  readonly text: string;
}

export interface FileMerge {
  /** Undefined if our file already holds the result. */
  readonly text: string | undefined;
  readonly conflicts: readonly (Conflict & { readonly message: Text })[];
}

const NOTHING: FileContent = { rows: new Map(), extras: {} };
const NO_PROJECT: Project = { tables: new Map() };

/** The file's path within its project: the kind from its content, and the name from `path` if that has one. */
function placeFile(versions: readonly FileVersion[], path: string): string {
  const [, folder, name = ''] = /(?:([^/\\]+)[/\\])?([^/\\]+)\.json$/.exec(path) ?? [];
  const objects = versions.map(({ text }) => catchFailure(() => parseJson('', text))).filter(isJsonObject);
  const hasList = (field: string) => objects.some((object) => Array.isArray(object[field]));
  const split = listSplitTables().find((table) => hasList(table.name));
  if (split) return `${split.folder}/${folder === split.folder ? name : 'layout'}.json`;
  if (objects.some((object) => 'formatVersion' in object)) return PROJECT_FILE;
  if (!hasList('rows') || `${name}.json` === SETTINGS_FILE) return SETTINGS_FILE;
  return `${TABLES_FOLDER}/${folder === TABLES_FOLDER && !isSingleTable(name) ? name : 'rows'}.json`;
}

function readVersion(path: string, { name, text }: FileVersion, side: Text): FileContent {
  const content = catchFailure(() => parseJson(name, text));
  const parsed = content instanceof Failure ? content : catchFailure(() => parseFile(path, text));
  if (!(parsed instanceof Failure)) return parsed;
  throw new Failure(messages.unreadable({ side, reason: parsed.text }), { ...parsed.place, file: name });
}

/** Fields beside the rows are some other tool's, so there is nowhere to keep two values for one. */
function mergeExtras(base: FileContent, ours: FileContent, theirs: FileContent, file: string): JsonObject {
  const names = Object.keys({ ...ours.extras, ...theirs.extras, ...base.extras });
  const asRows = ({ extras }: FileContent): Project => ({
    tables: new Map([
      ['extras', names.map((key) => ({ key, value: Object.hasOwn(extras, key) ? extras[key] : undefined }))],
    ]),
  });
  const { project } = mergeProjects(asRows(base), asRows(ours), asRows(theirs), ({ address }) => {
    throw new Failure(messages.foreignField({ name: address.slice('extras.'.length, -'.value'.length) }), { file });
  });
  return Object.fromEntries(rowsOf(project, 'extras').map(({ key, value }) => [key, value]));
}

/**
 * Merges three versions of one project file. An empty base means that both sides added it. Conflicts are marked in
 * their rows, so the file still opens. Throws a Failure if a version cannot be read.
 */
export function mergeFiles(base: FileVersion, ours: FileVersion, theirs: FileVersion, path = ours.name): FileMerge {
  const place = placeFile([base, ours, theirs], path);
  const contents = [
    base.text.trim() === '' ? NOTHING : readVersion(place, base, messages.baseSide),
    readVersion(place, ours, messages.ourSide),
    readVersion(place, theirs, messages.theirSide),
  ] as const;
  const [old, mine, other] = contents.map(({ rows }) => ({ tables: rows })) as [Project, Project, Project];
  const { project, conflicts } = mergeProjects(old, mine, other, () => 'later', { isOneFile: true });
  const extras = mergeExtras(...contents, path);

  const schema = buildFullSchema(NO_PROJECT);
  const order = [...new Set([...listSplitTables().map(({ name }) => name), ...project.tables.keys()])];
  const rows = new Map(
    order.map((table) => [table, rowsOf(project, table)] as const).filter(([, some]) => some.length > 0),
  );
  const isOurs = project === mine && isSameJson(extras, contents[1].extras);
  return {
    text: isOurs ? undefined : printFile(place, { rows, extras }, schema),
    conflicts: conflicts.map((conflict) => ({ ...conflict, message: describeConflict(conflict) })),
  };
}
