import { listSplitTables } from '#core/engine/files/file-layout.ts';
import { planSave, type StoredProject } from '#core/engine/files/files.ts';
import { indexKeys, type Project, type Row, rowsOf, withRows } from '#core/engine/project/project.ts';
import { countSame } from '#core/engine/project/same-items.ts';
import type { DraftFile } from './contract.ts';
import { type DiskProject, readMergedProject } from './disk-project.ts';

/** Printing a longer table after every edit would hold up the typing. */
const MOST_ROWS_KEPT_WHOLE = 2000;

/**
 * The rows that differ, as they were and as they are, with the row that each new one follows. Merging those has the
 * same result as merging the whole tables, provided that no row has moved and no key is shared.
 */
function excerptRows(before: readonly Row[], after: readonly Row[]): [Row[], Row[]] | undefined {
  const places = indexKeys(before);
  if (places.size !== before.length) return undefined;
  const original: Row[] = [];
  const edited: Row[] = [];
  let last = -1;
  for (let index = 0; index < after.length; index++) {
    // Of a run of untouched rows, only the last can lead a new one.
    const skipped = Math.max(0, countSame(before, last + 1, after, index) - 1);
    last += skipped;
    index += skipped;
    const row = after[index] as Row;
    const place = before[last + 1] === row ? last + 1 : places.get(row.key);
    if (place !== undefined && place <= last) return undefined;
    const next = after[index + 1];
    const leadsNewRow = next !== undefined && !places.has(next.key);
    const isUntouched = place !== undefined && before[place] === row && !leadsNewRow;
    if (!isUntouched) edited.push(row);
    if (place === undefined) continue;
    for (const gone of before.slice(last + 1, isUntouched ? place : place + 1)) original.push(gone);
    last = place;
  }
  return [original.concat(before.slice(last + 1)), edited];
}

/** The floor plans are most of a project's files and are seldom edited, so they are not laid out unless one was. */
function omitSplitTables(stored: StoredProject, project: Project): [StoredProject, Project] {
  const names = listSplitTables().map(({ name }) => name);
  if (names.some((name) => rowsOf(project, name) !== rowsOf(stored.project, name))) return [stored, project];
  const contents = [...stored.contents].filter(([, { rows }]) => !names.some((name) => rows.has(name)));
  const tables = [...project.tables].filter(([name]) => !names.includes(name));
  return [{ ...stored, contents: new Map(contents) }, { tables: new Map(tables) }];
}

/**
 * Unsaved edits as the files that saving would write, so that a draft needs no format of its own. Of a long table,
 * both versions hold only an excerpt.
 */
export function toDraft({ stored, texts }: DiskProject, project: Project): DraftFile[] {
  let [base, edited] = [stored.project, project];
  for (const [table, rows] of project.tables) {
    const before = rowsOf(stored.project, table);
    const isLong = before.length > MOST_ROWS_KEPT_WHOLE && !listSplitTables().some(({ name }) => name === table);
    const excerpt = isLong && rows !== before ? excerptRows(before, rows) : undefined;
    if (excerpt) [base, edited] = [withRows(base, table, excerpt[0]), withRows(edited, table, excerpt[1])];
  }
  const listChanges = (version: Project) => {
    // A damaged file may not be saved over, but rows that were added to its table are still worth keeping.
    const { writes, deletes } = planSave(...omitSplitTables({ ...stored, damaged: new Map() }, version));
    return new Map<string, string | null>([...writes, ...deletes.map((path) => [path, null] as const)]);
  };
  const bases = base === stored.project ? undefined : listChanges(base);
  return [...listChanges(edited)].map(([path, text]) => ({
    path,
    base: (bases?.has(path) ? bases : texts).get(path) ?? null,
    text,
  }));
}

/** The project that a draft's edits were made to, and the project with them. The files may have changed since. */
export function readDraft(disk: DiskProject, draft: readonly DraftFile[]): { base: Project; edited: Project } {
  const readWith = (version: 'base' | 'text') => {
    const texts = new Map(disk.texts);
    for (const { path, [version]: text } of draft) {
      if (text === null) texts.delete(path);
      else texts.set(path, text);
    }
    return readMergedProject(texts).project;
  };
  return { base: readWith('base'), edited: readWith('text') };
}
