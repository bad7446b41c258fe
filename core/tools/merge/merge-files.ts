import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { listSplitTables, PROJECT_FILE, SETTINGS_FILE, TABLES_FOLDER } from '#core/engine/files/file-layout.ts';
import { type FileContent, parseFile, printFile } from '#core/engine/files/file-text.ts';
import { addressOf, isSingleTable } from '#core/engine/project/address.ts';
import { parseJson } from '#core/engine/project/json-text.ts';
import {
  findRow,
  indexKeys,
  isJsonObject,
  isSameJson,
  type JsonObject,
  type Project,
  type Row,
  rowsOf,
  withRows,
} from '#core/engine/project/project.ts';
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

/**
 * The layout editor numbers the things that it draws, so two designers who each add a seat get the same key for
 * different seats. Theirs takes a new one.
 */
function separateNewThings(base: Project, ours: Project, theirs: Project): Project {
  let separated = theirs;
  const newKeys = new Map<string, string>();
  const follow = (table: string | undefined, key: unknown) => newKeys.get(`${table}.${key}`);
  // Tables come before the seats that point at them.
  for (const { name, columns } of listSplitTables().filter(({ isNumbered }) => isNumbered)) {
    const makeKey = createKeyMaker(
      withRows(
        base,
        name,
        [base, ours, theirs].flatMap((side) => rowsOf(side, name)),
      ),
      name,
    );
    const rows = rowsOf(theirs, name).map((drawn): Row => {
      const links = Object.entries(columns).map(([column, { target }]) => [column, follow(target, drawn[column])]);
      const row = { ...drawn, ...Object.fromEntries(links.filter(([, key]) => key !== undefined)) };
      const rival = findRow(ours, name, row.key);
      if (!rival || findRow(base, name, row.key) || isSameJson(rival, row) || row.formerKeys) return row;
      const key = makeKey(row.key);
      newKeys.set(`${name}.${row.key}`, key);
      return { ...row, key };
    });
    separated = withRows(separated, name, rows);
  }
  return separated;
}

/** Keys that two rows share only now: one side renamed a row to what the other gave another. */
function findKeyClashes(merged: Project, sides: readonly Project[]): FileMerge['conflicts'] {
  const listShared = (rows: readonly Row[]) =>
    new Set(rows.filter(({ key }, at) => indexKeys(rows).get(key) !== at).map(({ key }) => key));
  return [...merged.tables].flatMap(([table, rows]) => {
    const before = sides.map((side) => listShared(rowsOf(side, table)));
    return [...listShared(rows)]
      .filter((key) => !before.some((shared) => shared.has(key)))
      .map((key) => ({
        address: addressOf(table, key, 'key'),
        ours: key,
        theirs: key,
        message: messages.keyClash({ key }),
      }));
  });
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
  const { project, conflicts } = mergeProjects(old, mine, separateNewThings(old, mine, other), () => 'both');
  const extras = mergeExtras(...contents, path);

  const schema = buildFullSchema(NO_PROJECT);
  const order = [...new Set([...listSplitTables().map(({ name }) => name), ...project.tables.keys()])];
  const rows = new Map(
    order.map((table) => [table, rowsOf(project, table)] as const).filter(([, some]) => some.length > 0),
  );
  const isOurs = project === mine && isSameJson(extras, contents[1].extras);
  return {
    text: isOurs ? undefined : printFile(place, { rows, extras }, schema),
    conflicts: [
      ...conflicts.map((conflict) => ({ ...conflict, message: describeConflict(conflict) })),
      ...findKeyClashes(project, [mine, other]),
    ],
  };
}
