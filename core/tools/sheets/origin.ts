import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import { indexKeys, isJsonObject, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import { messages } from './messages.ts';
import type { Workbook } from './workbook.ts';

/** The hidden sheet in which a workbook remembers its export. A sheet, unlike a custom part, survives every program. */
export const ORIGIN_SHEET = '_idlewright';

/** Excel holds 32,767 characters in a cell. */
const PIECE_CHARACTERS = 30_000;

const rowSchema = z.custom<Row>((row) => isJsonObject(row) && typeof row.key === 'string');

const shownSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]);

const originSchema = z.object({
  version: z.literal(1),
  project: z.string(),
  /** Stands for the imports that the project had had. */
  imports: z.string().optional(),
  /** Which row each key meant, in the tables that were left out but are referred to. */
  targets: z.array(z.object({ table: z.string(), rows: z.array(rowSchema) })).optional(),
  /** What each live formula came to, under its mark. */
  live: z.record(z.string(), shownSchema).optional(),
  tables: z.array(
    z.object({
      table: z.string(),
      sheet: z.string(),
      /** As they were stored. */
      rows: z.array(rowSchema),
      columns: z.array(z.string()),
      /** As they were written to the sheet, by row and column. A cell that still says this was not touched. */
      shown: z.array(z.array(shownSchema)),
    }),
  ),
});

export type Origin = z.infer<typeof originSchema>;
export type TableOrigin = Origin['tables'][number];

export function nameOfProject(project: Project): string {
  const name = rowsOf(project, 'project')[0]?.name;
  return typeof name === 'string' ? name : '';
}

/** In plain ASCII between bars, so that no program finds anything to trim, convert or run. */
export function writeOrigin(origin: Origin): string[] {
  const json = JSON.stringify(origin).replace(
    /[^ -~]|_(?=x)/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return Array.from(
    { length: Math.ceil(json.length / PIECE_CHARACTERS) },
    (_, at) => `|${json.slice(at * PIECE_CHARACTERS, (at + 1) * PIECE_CHARACTERS)}|`,
  );
}

const origins = new WeakMap<Workbook, Origin | undefined>();

function parseOrigin(workbook: Workbook): Origin | undefined {
  const rows = workbook.sheets.find(({ name }) => name === ORIGIN_SHEET)?.rows ?? [];
  try {
    return originSchema.parse(JSON.parse(rows.map((row) => String(row?.[0]).slice(1, -1)).join('')));
  } catch {
    return undefined;
  }
}

export function readOrigin(workbook: Workbook): Origin | undefined {
  if (!origins.has(workbook)) origins.set(workbook, parseOrigin(workbook));
  return origins.get(workbook);
}

export function hasOrigin({ text, sheets }: Workbook): boolean {
  return !text && sheets.some(({ name }) => name === ORIGIN_SHEET);
}

/** Going on without a record that was there would quietly undo whatever was edited since. */
export function requireSoundOrigin(workbook: Workbook): void {
  if (hasOrigin(workbook) && !readOrigin(workbook)) throw new Failure(messages.damagedOrigin, { file: workbook.file });
}

/** A project that was renamed since is still known by its rows. */
export function isExportOf(origin: Origin, project: Project): boolean {
  const known = origin.tables.flatMap(({ table, rows }) => {
    const keys = indexKeys(rowsOf(project, table));
    return rows.map(({ key }) => keys.has(key));
  });
  return origin.project === nameOfProject(project) || known.filter(Boolean).length > known.length * 0.8;
}
