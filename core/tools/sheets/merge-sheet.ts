import { patchRow } from '#core/engine/edits/rows.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { findNewKeys, firstKeyOf, makeTag, pairRows, tagOf } from '#core/engine/project/identity.ts';
import {
  findRow,
  indexKeys,
  isSameJson,
  type Project,
  type Row,
  rowsOf,
  storedCell,
} from '#core/engine/project/project.ts';
import { followMove } from '#core/engine/references/follow.ts';
import { moveKeys, type NewNames } from '#core/engine/references/renames.ts';
import type { Choose, Conflict } from '../merge/conflict.ts';
import { mergeProjects } from '../merge/merge-projects.ts';
import type { TableEdit } from './import-table.ts';
import type { Renamed } from './since-export.ts';

interface SheetMerge {
  readonly rows: readonly Row[];
  readonly conflicts: readonly Conflict[];
  /** The present keys of the rows that the sheet lacks, and of those of them that are to go. */
  readonly missingKeys: readonly string[];
  readonly removedKeys: ReadonlySet<string>;
  /** The sheet's rows as far as they were taken: without the edits that lost a conflict. */
  listTaken(): Row[];
  readonly keptApart: KeptApart;
}

/** The keys given to a sheet's new rows because the project has others under theirs, and how it wrote its references. */
export interface KeptApart extends Pick<TableEdit, 'isTypedByName'> {
  readonly keys: NewNames;
}

interface SheetMergeOptions {
  readonly renamed: Renamed;
  readonly removesMissing?: boolean;
  readonly choose: Choose;
}

const SCHEMA_TABLES = ['project', 'tables', 'columns'];

/** Brings a sheet's edits into a table that may have changed since the sheet was made. */
export function mergeSheet(
  project: Project,
  table: string,
  { base, edited, missing, isTypedByName }: Omit<TableEdit, 'isAsExported'>,
  { renamed, removesMissing, choose }: SheetMergeOptions,
): SheetMerge {
  const present = rowsOf(project, table);
  const schema = SCHEMA_TABLES.map((name) => [name, rowsOf(project, name)] as const);
  const only = (rows: readonly Row[]): Project => ({ tables: new Map([...schema, [table, rows]]) });
  const lost: Conflict[] = [];
  const chooseAndNote: Choose = (conflict) => {
    const choice = choose(conflict);
    if (choice !== 'theirs') lost.push(conflict);
    return choice;
  };
  const old = base === present ? base : renamed.followKeys(table, base);
  const merge = (rows: readonly Row[]) =>
    mergeProjects(only(old), only(present), only(rows), chooseAndNote, { areKeysTyped: true });
  const merged = merge(renamed.followKeys(table, edited, ({ key = '', column }) => !isTypedByName(key, column)));
  const gone = merge(removesMissing && missing.size > 0 ? old.filter((_, at) => !missing.has(base[at] as Row)) : old);

  const sources = missing.size > 0 ? pairRows(base, present) : [];
  const missingKeys = present.filter((_, at) => missing.has(base[sources[at] ?? -1] as Row)).map(({ key }) => key);
  const kept = indexKeys(rowsOf(gone.project, table));
  const listTaken = () => {
    const oldKeys = new Map([...findNewKeys(base, present)].map(([was, is]) => [is, was]));
    const taken = new Map(
      edited
        .filter((row) => !removesMissing || !missing.has(base[indexKeys(base).get(row.key) ?? -1] as Row))
        .map((row) => [row.key, row]),
    );
    for (const { address } of lost) {
      const { key: presentKey = '', column } = parseAddress(address);
      const key = oldKeys.get(presentKey) ?? presentKey;
      const [was, row] = [base[indexKeys(base).get(key) ?? -1], taken.get(key)];
      if (!was) taken.delete(key);
      else taken.set(key, row && column !== undefined ? patchRow(row, { [column]: storedCell(was, column) }) : was);
    }
    return [...taken.values()];
  };
  const keys = rowsOf(merged.project, table).flatMap((row) => {
    const wanted = firstKeyOf(tagOf(row) ?? '');
    return tagOf(row) === makeTag(wanted, row.key) && !indexKeys(present).has(row.key)
      ? [[wanted, row.key] as const]
      : [];
  });
  return {
    keptApart: { keys: new Map(keys), isTypedByName },
    rows: rowsOf(merged.project, table),
    conflicts: [...merged.conflicts, ...gone.conflicts],
    missingKeys,
    removedKeys: new Set(missingKeys.filter((key) => !kept.has(key))),
    listTaken,
  };
}

/** Points what the other sheets of a workbook wrote at its own rows, where those were kept beside the project's. */
export function followKeptRows(before: Project, after: Project, sheets: ReadonlyMap<string, KeptApart>): Project {
  return [...sheets].reduce((project, [target, { keys }]) => {
    if (keys.size === 0) return project;
    return followMove(project, moveKeys(new Map([[target, keys]])), {
      isLenient: true,
      isFollowing({ table, key = '', column }) {
        const [was, is] = [before, after].map((version) => storedCell(findRow(version, table, key) ?? {}, column));
        return table !== target && !isSameJson(was, is) && !sheets.get(table)?.isTypedByName(key, column);
      },
    });
  }, after);
}
