import { utf8ToBytes } from '@noble/hashes/utils.js';
import { Failure } from '#core/base/text/failure.ts';
import type { Address } from '../project/address.ts';
import { groupFamilies } from '../project/families.ts';
import { indexKeys, type Project, type Row, rowsOf } from '../project/project.ts';
import type { TableSpec } from '../schema/descriptor.ts';
import { fromCatalog } from '../systems/catalog.ts';
import { messages } from './messages.ts';

export const PROJECT_FILE = 'idlewright.json';
export const SETTINGS_FILE = 'settings.json';
export const TABLES_FOLDER = 'tables';
const MAX_NAME_BYTES = 255;

export type SplitTable = TableSpec & { readonly folder: string; readonly parent: string };

/** The tables kept in one file for each parent, whether or not their systems are on. */
export const listSplitTables = fromCatalog((systems) =>
  systems.flatMap((system) => system.tables).filter((table): table is SplitTable => !!table.folder && !!table.parent),
);

/** The folders of a project that hold its JSON files, one level deep. */
export const listProjectFolders = fromCatalog((): readonly string[] => [
  ...new Set([TABLES_FOLDER, ...listSplitTables().map((table) => table.folder)]),
]);

export function isProjectFile(path: string): boolean {
  const [folder = '', name = '', ...deeper] = path.split('/');
  const isInFolder =
    listProjectFolders().includes(folder) && name.endsWith('.json') && !name.startsWith('.') && deeper.length === 0;
  return isInFolder || path === PROJECT_FILE || path === SETTINGS_FILE;
}

/** Windows keeps these names for devices, with any extension. */
export function isDeviceName(name: string): boolean {
  return /^(con|prn|aux|nul|(com|lpt)[\d¹²³])(\.|$)/i.test(name);
}

/** Linux counts a name in bytes, of which a Chinese character takes three or four. */
export function fitsFileName(name: string): boolean {
  return utf8ToBytes(name).length <= MAX_NAME_BYTES;
}

/** The same for all names that some disk takes as one: on macOS, `Straße` is `STRASSE`. */
export function foldFileName(name: string): string {
  return name.normalize('NFD').toLowerCase().toUpperCase();
}

/** A name that is one plain file on Windows, macOS and Linux alike. */
export function isSafeFileName(name: string): boolean {
  return /^[\p{L}\p{N}_][\p{L}\p{N}_-]{0,79}$/u.test(name) && !isDeviceName(name) && fitsFileName(`${name}.json`);
}

export function tableFileOf(table: string): string {
  return table === 'project' ? PROJECT_FILE : table === 'settings' ? SETTINGS_FILE : `${TABLES_FOLDER}/${table}.json`;
}

/** The rows that one file holds, by table. */
export type FileRows = ReadonlyMap<string, readonly Row[]>;

/**
 * Decides which file holds which rows. A parent whose key would not make a safe file name, or would clash with
 * another's where letter case is ignored, keeps its children in their table's own file.
 */
export function layOutFiles(project: Project): Map<string, FileRows> {
  const files = new Map<string, Map<string, readonly Row[]>>([
    [PROJECT_FILE, new Map()],
    [SETTINGS_FILE, new Map()],
  ]);
  const pathsIgnoringCase = new Map<string, string>();
  const claim = (path: string, folded: string) => {
    const owner = pathsIgnoringCase.get(folded) ?? path;
    pathsIgnoringCase.set(folded, owner);
    return owner === path;
  };
  const put = (path: string, table: string, rows: readonly Row[]) => {
    if (rows.length > 0) files.set(path, (files.get(path) ?? new Map<string, readonly Row[]>()).set(table, rows));
  };

  for (const { name, folder, parent } of listSplitTables()) {
    const rows = rowsOf(project, name);
    const homeless: Row[] = [];
    for (const [key, indexes] of groupFamilies(rows, parent).byParent) {
      const family = indexes.map((index) => rows[index] as Row);
      const path = `${folder}/${key}.json`;
      if (isSafeFileName(key) && claim(path, foldFileName(path))) put(path, name, family);
      else for (const row of family) homeless.push(row);
    }
    put(tableFileOf(name), name, homeless);
  }
  for (const [name, rows] of project.tables) {
    if (listSplitTables().some((table) => table.name === name)) continue;
    // A table has no other file to go to. Names that only some disks confuse are left to the checks, so they still save.
    if (/[/\\]/.test(name) || !claim(tableFileOf(name), tableFileOf(name).toLowerCase()))
      throw new Failure(messages.unsafeTable({ name }), { address: `tables.${name}` });
    put(tableFileOf(name), name, rows);
  }
  return files;
}

/** The file that holds an address. */
export function fileOf(project: Project, { table, key }: Address): string {
  const split = listSplitTables().find(({ name }) => name === table);
  const rows = rowsOf(project, table);
  const parent = split && rows[indexKeys(rows).get(key ?? '') ?? -1]?.[split.parent];
  return typeof parent === 'string' && isSafeFileName(parent) ? `${split?.folder}/${parent}.json` : tableFileOf(table);
}
