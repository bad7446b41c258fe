import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { indexKeys, isSameJson, type Project, type Row } from '../project/project.ts';
import { schemaOf } from '../systems/schema.ts';
import { type FileRows, isProjectFile, layOutFiles, listSplitTables, PROJECT_FILE } from './file-layout.ts';
import { type FileContent, parseFile, printFile } from './file-text.ts';
import { messages } from './messages.ts';

/** A project's files as text, by path within its folder, with forward slashes. */
export type ProjectFiles = ReadonlyMap<string, string>;

/** A project as it stands on disk. */
export interface StoredProject {
  readonly project: Project;
  readonly contents: ReadonlyMap<string, FileContent>;
  /** Files that could not be read, by path. Their rows are missing from the project, and they are never saved over. */
  readonly damaged: ReadonlyMap<string, Failure>;
}

/** Throws a Failure if there is no project here, or it is too new. Damage to any other file leaves the rest usable. */
export function readProject(files: ProjectFiles): StoredProject {
  const main = files.get(PROJECT_FILE);
  if (main === undefined) throw new Failure(messages.notProject({ file: PROJECT_FILE }), { file: PROJECT_FILE });
  const contents = new Map([[PROJECT_FILE, parseFile(PROJECT_FILE, main)]]);
  const damaged = new Map<string, Failure>();
  for (const path of [...files.keys()].filter(isProjectFile).sort()) {
    if (path === PROJECT_FILE || /^tables\/(project|settings)\.json$/.test(path)) continue;
    const content = catchFailure(() => parseFile(path, files.get(path) ?? ''));
    if (content instanceof Failure) damaged.set(path, content);
    else contents.set(path, content);
  }
  return { project: assemble(contents), contents, damaged };
}

function assemble(contents: ReadonlyMap<string, FileContent>): Project {
  const parts = new Map<string, (readonly Row[])[]>();
  for (const { rows } of contents.values()) {
    for (const [table, some] of rows) if (some.length > 0) parts.set(table, [...(parts.get(table) ?? []), some]);
  }
  const tables = new Map([...parts].map(([table, some]) => [table, some.length === 1 ? (some[0] ?? []) : some.flat()]));
  for (const { name, parent, columns } of listSplitTables()) {
    const rows = tables.get(name);
    const places = indexKeys(tables.get(columns[parent]?.target ?? '') ?? []);
    const placeOf = (row: Row) => places.get(String(row[parent])) ?? places.size;
    if (rows)
      tables.set(
        name,
        rows.toSorted((a, b) => placeOf(a) - placeOf(b)),
      );
  }
  return { tables };
}

/** Like `readProject`, for work that needs every file: the first damaged one is thrown. */
export function readWholeProject(files: ProjectFiles): StoredProject {
  const stored = readProject(files);
  for (const failure of stored.damaged.values()) throw failure;
  return stored;
}

/** Every file of a project. With `stored`, the fields that its files had besides rows are kept. */
export function writeProject(project: Project, stored?: StoredProject): Map<string, string> {
  const schema = schemaOf(project);
  return new Map(
    [...gatherContents(project, stored)].map(([path, content]) => [path, printFile(path, content, schema)]),
  );
}

function gatherContents(project: Project, stored: StoredProject | undefined): Map<string, FileContent> {
  const contents = new Map<string, FileContent>();
  for (const [path, { extras }] of stored?.contents ?? []) {
    if (Object.values(extras).some((value) => value !== undefined)) contents.set(path, { rows: new Map(), extras });
  }
  for (const [path, rows] of layOutFiles(project))
    contents.set(path, { rows, extras: contents.get(path)?.extras ?? {} });
  return contents;
}

export interface SavePlan {
  readonly writes: ReadonlyMap<string, string>;
  readonly deletes: readonly string[];
  /** What will be on disk once the plan is carried out. */
  readonly stored: StoredProject;
}

/** Finds what to write and delete. A file whose rows are as they were read is left alone, however it is laid out. */
export function planSave(stored: StoredProject, project: Project): SavePlan {
  const schema = schemaOf(project);
  const contents = gatherContents(project, stored);
  const writes = new Map<string, string>();
  for (const [path, content] of contents) {
    if (hasSameRows(stored.contents.get(path)?.rows, content.rows)) continue;
    const damage = stored.damaged.get(path);
    if (damage) throw new Failure(messages.damagedFile({ file: path }), damage.place);
    writes.set(path, printFile(path, content, schema));
  }
  const deletes: string[] = [];
  for (const [path, content] of stored.contents) {
    if (contents.has(path)) continue;
    if (hasSameRows(content.rows, undefined)) contents.set(path, content);
    else deletes.push(path);
  }
  return { writes, deletes, stored: { project, contents, damaged: stored.damaged } };
}

function hasSameRows(a: FileRows | undefined, b: FileRows | undefined): boolean {
  return [...(a?.keys() ?? []), ...(b?.keys() ?? [])].every((table) =>
    isSameJson(a?.get(table) ?? [], b?.get(table) ?? []),
  );
}
