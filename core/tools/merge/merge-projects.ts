import type { Side } from '#core/engine/project/marks.ts';
import { indexKeys, isSameJson, type Project, type Row, rowsOf, withRows } from '#core/engine/project/project.ts';
import { catchUpWithRenames } from '#core/engine/references/catch-up.ts';
import { addPins } from '#core/engine/references/pins.ts';
import { buildFullSchema } from '#core/engine/systems/schema.ts';
import { agreeOnColumns } from './agree-on-columns.ts';
import { type AgreeOptions, agreeOnKeys, applyKeys } from './agree-on-keys.ts';
import { type Choose, type Conflict, canKeepBoth, keepOneRow } from './conflict.ts';
import { mapThree, type Three } from './match-versions.ts';
import { mergeRows, type RowOptions } from './merge-rows.ts';

export type { Conflict, Side };

export interface Merge {
  readonly project: Project;
  readonly conflicts: readonly Conflict[];
}

const dropNothingOfOurs: Choose = (conflict) => (canKeepBoth(conflict) ? 'both' : 'ours');

const listTables = (...projects: Project[]) => [...new Set(projects.flatMap(({ tables }) => [...tables.keys()]))];
const isSameTable = (a: Project, b: Project, table: string) => isSameJson(rowsOf(a, table), rowsOf(b, table));

/** A cell that followed a rename may hold a key that two rows have had, so it needs a pin that neither side gave it. */
function pinRewrittenRows(merged: Project, sides: readonly Project[]): Project {
  const places = [...merged.tables].map(([table, rows]): [string, number[]] => {
    if (sides.some((side) => rowsOf(side, table) === rows)) return [table, []];
    const known = new Set(sides.flatMap((side) => rowsOf(side, table)));
    return [table, rows.flatMap((row, at) => (known.has(row) ? [] : at))];
  });
  return addPins(merged, new Map(places));
}

/**
 * Brings what `theirs` changed since `base` into `ours`, by row and cell. First all three are put under the same names
 * for tables, columns and rows, so that no edit or reference is misled by a rename. A row that comes out as ours is
 * the very same object, so the result is a small edit of `ours`. `choose` settles each conflict; all are listed.
 */
export function mergeProjects(
  base: Project,
  ours: Project,
  theirs: Project,
  choose: Choose = dropNothingOfOurs,
  settings: Omit<AgreeOptions & RowOptions, 'choose'> = {},
): Merge {
  const conflicts: Conflict[] = [];
  if (listTables(base, theirs).every((table) => isSameTable(base, theirs, table))) return { project: ours, conflicts };
  if (listTables(base, ours).every((table) => isSameTable(base, ours, table)))
    return { project: reuseRows(ours, theirs), conflicts };
  const listAndChoose: Choose = (conflict) => {
    conflicts.push(conflict);
    return choose(conflict);
  };
  const options = { ...settings, choose: listAndChoose };
  const schema = buildFullSchema(ours);
  let versions: Three<Project> = [base, ours, theirs];
  const rowsIn = (table: string) => mapThree(versions, (version) => rowsOf(version, table));
  const agree = (tables: readonly string[]) => {
    const agreements = tables
      .filter((table) => versions.some((version) => !isSameTable(versions[0], version, table)))
      .map((table) => agreeOnKeys(table, schema.tables.get(table), rowsIn(table), options));
    versions = mapThree(versions, (version, side) => applyKeys(version, side, agreements));
    return agreements;
  };
  const ofTables = agree(['tables']);
  versions = agreeOnColumns(versions, listAndChoose, settings.isOneFile);
  const agreements = [...ofTables, ...agree(listTables(...versions).filter((table) => table !== 'tables'))];

  let project = agreements.reduce(
    (merged, agreement) => withRows(merged, agreement.table, mergeRows(agreement, rowsIn(agreement.table), options)),
    versions[1],
  );
  if (versions[1] !== ours || versions[2] !== theirs)
    project = pinRewrittenRows(reuseRows(ours, project), [ours, theirs]);
  for (const { table, drops } of agreements)
    for (const { key, spareKey, side } of drops) project = keepOneRow(project, table, key, spareKey, side);
  return { project: reuseRows(ours, settings.isOneFile ? project : catchUpWithRenames(project)), conflicts };
}

/** `wanted`, but made of `project`'s own rows wherever they are the same, so that going there is a small edit. */
export function reuseRows(project: Project, wanted: Project): Project {
  return listTables(project, wanted).reduce((reused, table) => {
    if (isSameTable(project, wanted, table)) return reused;
    const own = rowsOf(project, table);
    if (own.length === 0) return withRows(reused, table, rowsOf(wanted, table));
    const reuse = (row: Row) => [own[indexKeys(own).get(row.key) ?? -1]].find((known) => isSameJson(known, row)) ?? row;
    return withRows(reused, table, rowsOf(wanted, table).map(reuse));
  }, project);
}
