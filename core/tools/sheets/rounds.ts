import { z } from 'zod';
import { patchRow } from '#core/engine/edits/rows.ts';
import { IMPORTS_TABLE } from '#core/engine/project/identity.ts';
import {
  indexKeys,
  isSameJson,
  type Json,
  type JsonObject,
  type Project,
  type Row,
  rowsOf,
  storedCell,
  withRows,
} from '#core/engine/project/project.ts';
import { type NewNames, renameFields } from '#core/engine/references/renames.ts';
import { hashText } from '../pack/manifest.ts';
import type { TableEdit } from './import-table.ts';
import type { Origin } from './origin.ts';

// A workbook records only its export. Imported a second time, it must be compared with what it said the first time,
// so the project keeps that: for each sheet, the cells in which it differed from the export.

/** The imports of older workbooks are forgotten. Such a workbook is compared with its export again. */
const MOST_WORKBOOKS = 10;
/** Nobody takes back this many edits and keeps none, so such a sheet is another copy under the same name. */
const MANY_CELLS = 3;

const roundSchema = z.object({
  key: z.string(),
  workbook: z.string(),
  sheet: z.string(),
  file: z.string(),
  /** Under the exported keys. Null is a cleared cell. */
  changed: z.array(z.custom<Row>((row) => typeof (row as Row | null)?.key === 'string')),
  removed: z.array(z.string()),
});

type Round = z.infer<typeof roundSchema>;
export type RoundPlace = Pick<Round, 'workbook' | 'sheet' | 'file'>;

/** Two exports of the same rows are still two workbooks if an import came between them. */
export function hashImports(project: Project): string | undefined {
  const rounds = rowsOf(project, IMPORTS_TABLE);
  return rounds.length > 0 ? hashText(JSON.stringify(rounds)).slice(0, 12) : undefined;
}

export function hashOrigin({ imports, tables }: Origin): string {
  return hashText(JSON.stringify([imports, tables.map(({ rows }) => rows)])).slice(0, 12);
}

const listCells = ({ changed }: Round) =>
  changed.flatMap(({ key, ...cells }) => Object.entries(cells).map(([column, value]) => ({ key, column, value })));

const findIn = (rows: readonly Row[], key: string) => rows[indexKeys(rows).get(key) ?? -1];
const readIn = (rows: readonly Row[], key: string, column: string) =>
  storedCell(findIn(rows, key) ?? {}, column) ?? null;

export interface NextRound extends Pick<TableEdit, 'base' | 'edited' | 'missing'> {
  /** The file whose import this one continues, and how many of its edits are taken back. */
  readonly earlier?: { readonly key: string; readonly file: string; readonly undone: number };
  /** Another copy of the workbook whose edits this one lacks. They stay in the project. */
  readonly otherFile?: string;
}

/** Rebases a sheet's edits from its export onto its last import, if it has had one. */
export function continueRound(project: Project, place: RoundPlace, edit: TableEdit, columns: NewNames): NextRound {
  const rounds = rowsOf(project, IMPORTS_TABLE)
    .flatMap((row) =>
      row.workbook === place.workbook && row.sheet === place.sheet ? (roundSchema.safeParse(row).data ?? []) : [],
    )
    .map((round) => ({ ...round, changed: round.changed.map((row) => renameFields(row, columns)) }))
    .reverse();
  const isUndone = ({ key, column }: { key: string; column: string }) => edit.isAsExported(key, column);
  const isContinued = (round: Round) => {
    const cells = listCells(round);
    if (round.file === place.file) return cells.length < MANY_CELLS || !cells.every(isUndone);
    const kept = cells.filter(({ key, column, value }) => isSameJson(readIn(edit.edited, key, column), value));
    return kept.length * 2 > cells.length;
  };
  const round = rounds.find((each) => each.file === place.file && isContinued(each)) ?? rounds.find(isContinued);
  if (!round) return { ...edit, otherFile: rounds.find((each) => listCells(each).some(isUndone))?.file };

  const patch = (row: Row, isPatched: (column: string) => boolean) => {
    const cells = Object.entries(findIn(round.changed, row.key) ?? {}).filter(([column]) => isPatched(column));
    return patchRow(row, Object.fromEntries(cells.map(([column, value]) => [column, value ?? undefined])));
  };
  const added = round.changed.filter(({ key }) => !findIn(edit.base, key));
  const removed = new Set(round.removed);
  // A cell that the sheet lacks, or that could not be read, takes nothing back.
  const isUnsaid = (row: Row, column: string) => {
    const exported = findIn(edit.base, row.key);
    return (
      !!exported &&
      isSameJson(storedCell(row, column), storedCell(exported, column)) &&
      !edit.isAsExported(row.key, column)
    );
  };
  const gone = new Set([...edit.missing].map(({ key }) => key));
  const lacking = added.filter(({ key }) => !findIn(edit.edited, key));
  const edited = edit.edited
    .filter(({ key }) => !(removed.has(key) && gone.has(key)))
    .map((row) => patch(row, (column) => isUnsaid(row, column)))
    .concat(lacking);
  const base = edit.base.filter(({ key }) => !removed.has(key)).map((row) => patch(row, () => true));
  // The added rows go where the sheet has them, so that none seems to have moved.
  for (const [at, { key }] of added.length > 0 ? edited.entries() : []) {
    const row = findIn(edit.base, key) ? undefined : findIn(round.changed, key);
    if (row) base.splice(at, 0, row);
  }
  const missing = new Set([...base.filter(({ key }) => gone.has(key)), ...lacking]);
  const undone = listCells(round).filter(isUndone).length;
  return { base, edited, missing, earlier: { key: round.key, file: round.file, undone } };
}

/** Keeps what a sheet says now, where that differs from its export. */
export function recordRound(
  project: Project,
  place: RoundPlace,
  { exported, said, replaces }: { exported: readonly Row[]; said: readonly Row[]; replaces: string | undefined },
): Project {
  const changed = said.flatMap((row): Row[] => {
    const old = findIn(exported, row.key);
    if (!old || old === row) return old ? [] : [row];
    const cells = Object.keys({ ...old, ...row })
      .filter((column) => !isSameJson(storedCell(old, column), storedCell(row, column)))
      .map((column): [string, Json] => [column, storedCell(row, column) ?? null]);
    return cells.length > 0 ? [{ key: row.key, ...(Object.fromEntries(cells) as JsonObject) }] : [];
  });
  const removed = exported.filter(({ key }) => !findIn(said, key)).map(({ key }) => key);
  const key = hashText(JSON.stringify(place)).slice(0, 12);
  const rounds = rowsOf(project, IMPORTS_TABLE).filter((row) => row.key !== key && row.key !== replaces);
  if (changed.length + removed.length > 0) rounds.push({ key, ...place, changed, removed });
  const recent = [...new Set(rounds.map(({ workbook }) => workbook).reverse())].slice(0, MOST_WORKBOOKS);
  const kept = rounds.filter(({ workbook }) => recent.includes(workbook));
  return withRows(project, IMPORTS_TABLE, kept);
}
