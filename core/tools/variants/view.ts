import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { patchRow, setCells } from '#core/engine/edits/rows.ts';
import { type CellAddress, isCellAddress, isSingleTable, parseAddress } from '#core/engine/project/address.ts';
import { indexFormerKeys, VIEW_TABLE } from '#core/engine/project/identity.ts';
import {
  findRow,
  isSameJson,
  type Json,
  type Project,
  type Row,
  rowsOf,
  storedCell,
  withRows,
} from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { TableSpec } from '#core/engine/schema/descriptor.ts';
import { variants, variantValues } from '#core/engine/schema/variant-tables.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { messages } from './messages.ts';

// A variant, once applied, is a project like any other, so nothing that reads projects need know of variants. It
// carries one record more: which variant it is, and what the base has in the cells that it covers. Being rows, the
// record crosses to workers, where the checks and export find the base and the other variants from it.

/** The key of the record's row that names the variant. Each of the others is a cell's address, and so has a dot. */
const HEAD = 'variant';

/** The keys of a project's variants. An older project may have a table of its own under that name. */
export function listVariants(project: Project): string[] {
  const rows = rowsOf(project, variants.name);
  const isBuiltIn = ({ name }: TableSpec) => schemaOf(project).tables.get(name)?.custom !== true;
  return rows.length > 0 && [variants, variantValues].every(isBuiltIn) ? [...new Set(rows.map(({ key }) => key))] : [];
}

export function requireVariant(project: Project, key: string): void {
  const known = listVariants(project);
  if (known.includes(key)) return;
  throw new Failure(
    known.length > 0 ? messages.unknown({ key, known: known.join(', ') }) : messages.noVariants({ key }),
  );
}

/** The variant that a project shows, or nothing for a base. */
export function variantOf(project: Project): string | undefined {
  return findRow(project, VIEW_TABLE, HEAD)?.variant as string | undefined;
}

/** What the base stores in a cell, if the variant that a project shows covers it. */
export function findCovered(project: Project, address: string): { readonly base?: Json } | undefined {
  return address === HEAD ? undefined : (findRow(project, VIEW_TABLE, address) as { base?: Json } | undefined);
}

export function readStored(project: Project, { table, key, column }: CellAddress): Json | undefined {
  return storedCell(findRow(project, table, key) ?? {}, column) ?? undefined;
}

/** Why no variant can change what an address names. One that names nothing is left to the checks of cells. */
export function objectToAddress(project: Project, written: string): Text | undefined {
  const address = parseAddress(written);
  const table = schemaOf(project).tables.get(address.table);
  if (!isCellAddress(address)) return messages.notACell;
  if (table?.editorOnly) return messages.isShared({ table: table.label });
  if (address.column === 'key') return messages.notAKey;
  return table?.columns.get(address.column)?.derived ? messages.isDerived : undefined;
}

/** The cell at an address, if it is there and a variant can change it. */
export function findOpenCell(project: Project, written: Json | undefined): CellAddress | undefined {
  if (typeof written !== 'string' || objectToAddress(project, written)) return undefined;
  const cell = parseAddress(written) as CellAddress;
  const hasRow = isSingleTable(cell.table) || findRow(project, cell.table, cell.key) !== undefined;
  return hasRow && schemaOf(project).tables.get(cell.table)?.columns.has(cell.column) ? cell : undefined;
}

export interface VariantCell {
  readonly address: string;
  readonly cell: CellAddress;
  /** What the variant stores there, and what the base does. */
  readonly value: Json | undefined;
  readonly base: Json | undefined;
}

/** The cells that a variant changes. Of two rows for one cell, the first counts. */
export function listVariantCells(project: Project, variant: string): VariantCell[] {
  const base = baseOf(project);
  const cells = new Map<string, VariantCell>();
  for (const row of rowsOf(base, variantValues.name)) {
    const [address, cell] = [String(row.address), row.variant === variant && findOpenCell(base, row.address)];
    if (cell && !cells.has(address))
      cells.set(address, { address, cell, value: row.value ?? undefined, base: readStored(base, cell) });
  }
  return [...cells.values()];
}

/**
 * Takes the values of a view's variant out of a project that was made from that view. A cell that has been given
 * something else since keeps it.
 */
export function uncover(project: Project, view: Project): Project {
  const cells = rowsOf(view, VIEW_TABLE)
    .filter(({ key }) => key !== HEAD)
    .flatMap(({ key: address, base, value }) => {
      const { table, key, column } = parseAddress(address) as CellAddress;
      const now = findRow(project, table, key) ? key : indexFormerKeys(rowsOf(project, table)).get(key);
      const cell = now === undefined ? undefined : { table, key: now, column };
      return cell && isSameJson(readStored(project, cell), value) ? [[cell, base] as const] : [];
    });
  return withRows(setCells(project, cells), VIEW_TABLE, []);
}

const bases = new WeakMap<Project, Project>();

export function baseOf(project: Project): Project {
  if (!project.tables.has(VIEW_TABLE)) return project;
  const base = bases.get(project) ?? uncover(project, project);
  bases.set(project, base);
  return base;
}

const views = new WeakMap<Project, Map<string, Project>>();
const lastCovered = new WeakMap<readonly Row[], Map<string, readonly Row[]>>();

/** Identity tells what an edit changed, so rows that come out as they did last time are the same objects. */
function keepSame(base: readonly Row[], variant: string, made: readonly Row[]): readonly Row[] {
  if (base.length === 0) return made;
  const known = lastCovered.get(base) ?? new Map<string, readonly Row[]>();
  const last = known.get(variant) ?? base;
  const rows = made.map((row, at) => (row !== base[at] && isSameJson(row, last[at]) ? (last[at] as Row) : row));
  const kept = rows.every((row, at) => row === last[at]) ? last : rows;
  lastCovered.set(base, known.set(variant, kept));
  return kept;
}

function cover(base: Project, variant: string): Project {
  const cells = listVariantCells(base, variant);
  const covered = setCells(
    base,
    cells.map(({ cell, value }) => [cell, value]),
  );
  const view = [...new Set(cells.map(({ cell }) => cell.table))].reduce(
    (made, table) => withRows(made, table, keepSame(rowsOf(base, table), variant, rowsOf(covered, table))),
    base,
  );
  const record = cells.map(({ address, base, value }) => patchRow({ key: address }, { base, value }));
  return withRows(view, VIEW_TABLE, [{ key: HEAD, variant }, ...record]);
}

/** The project as one variant has it, whichever it shows now. With no key, or one that it lacks, that is the base. */
export function applyVariant(project: Project, variant: string | undefined): Project {
  const base = baseOf(project);
  if (variant === undefined) return base;
  const known = views.get(base) ?? new Map<string, Project>();
  const view = known.get(variant) ?? (listVariants(base).includes(variant) ? cover(base, variant) : base);
  views.set(base, known.set(variant, view));
  bases.set(view, base);
  return view;
}

/** What a project shows, as the base of a project that has no variants. */
export function standAlone(view: Project): Project {
  return [VIEW_TABLE, variants.name, variantValues.name].reduce((rest, table) => withRows(rest, table, []), view);
}

const resolvers = new WeakMap<Resolver, Map<string | undefined, Resolver>>();

/** A resolver of one variant or of the base, which works out again only what has changed since it was last asked for. */
export function resolveVariant(resolver: Resolver, variant: string | undefined): Resolver {
  const others = resolvers.get(resolver) ?? new Map<string | undefined, Resolver>();
  for (const key of others.keys())
    if (key !== undefined && !findRow(resolver.project, variants.name, key)) others.delete(key);
  if (variant === variantOf(resolver.project)) return resolver;
  const project = applyVariant(resolver.project, variant);
  if (project === resolver.project) return resolver;
  const other = others.get(variant) ?? new Resolver(project);
  if (other.project !== project) other.update(project);
  resolvers.set(resolver, others.set(variant, other));
  return other;
}
