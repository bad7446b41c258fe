import { joinTexts, type Text } from '#core/base/text/text.ts';
import { findChange, type Splice } from '#core/engine/edits/change.ts';
import { addressOf, type CellAddress, isSingleTable } from '#core/engine/project/address.ts';
import { isRecord, LINKS_FIELD, VIEW_TABLE } from '#core/engine/project/identity.ts';
import {
  findRow,
  isSameJson,
  type Json,
  type Project,
  type Row,
  rowsOf,
  SINGLE_KEY,
  storedCell,
  withRows,
} from '#core/engine/project/project.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { translations } from '#core/engine/schema/language-tables.ts';
import { variants, variantValues } from '#core/engine/schema/variant-tables.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { setVariantCells } from './edits.ts';
import { messages } from './messages.ts';
import { baseOf, findCovered, findOpenCell, variantOf } from './view.ts';

type Written = [CellAddress, Json | undefined];

export type Folded =
  | {
      /** The base, with the edit's cells among the variant's values. */
      readonly project: Project;
      /** The tables that it changed for every variant, since they never reach the game. */
      readonly shared: readonly Table[];
      readonly objection?: undefined;
    }
  | { readonly objection: Text };

/** Why rows of some tables cannot be a variant's. */
type Reason = typeof messages.addsRows;

/** The cells that differ, or why there is more to the change than that. */
function listWritten(view: Project, table: string, splices: readonly Splice[]): Written[] | Reason {
  const written: Written[] = [];
  for (const { removed, inserted } of splices) {
    const old = isSingleTable(table) && removed.length === 0 ? [{ key: SINGLE_KEY }] : removed;
    if (old.length !== inserted.length) return old.length < inserted.length ? messages.addsRows : messages.deletesRows;
    for (const [at, is] of inserted.entries()) {
      const was = old[at] as Row;
      if (was.key !== is.key) return messages.movesRows;
      for (const column of Object.keys({ ...was, ...is })) {
        const value = storedCell(is, column) ?? undefined;
        if (column === LINKS_FIELD || isSameJson(storedCell(was, column) ?? undefined, value)) continue;
        // No address reaches the second of two rows with one key.
        const isReached = isSingleTable(table) || findRow(view, table, is.key) === was;
        const cell = isReached && findOpenCell(view, addressOf(table, is.key, column));
        if (!cell) return messages.changesMore;
        written.push([cell, value]);
      }
    }
  }
  return written;
}

function changesSchema(view: Project, edited: Project): boolean {
  const systemsOf = (project: Project) => rowsOf(project, 'project')[0]?.systems;
  return (
    !isSameJson(systemsOf(view), systemsOf(edited)) ||
    ['tables', 'columns'].some((table) => rowsOf(view, table) !== rowsOf(edited, table))
  );
}

/** Somebody who translates a variant's own words would replace, unawares, what the base's players read. */
function objectToTranslating(view: Project, edited: Project): Text | undefined {
  if (rowsOf(view, translations.name) === rowsOf(edited, translations.name)) return undefined;
  const address = rowsOf(edited, translations.name).find(
    ({ key, address, text }) =>
      findCovered(view, String(address)) && findRow(view, translations.name, key)?.text !== text,
  )?.address;
  return address === undefined ? undefined : messages.translatesBase;
}

/**
 * Turns an edit of what is shown into an edit of the base. A variant holds only changed cells, so an edit that does
 * more to the game's content is not split: it gives the reason instead, and can be made only in the base.
 */
export function foldEdit(view: Project, edited: Project): Folded {
  const variant = variantOf(view);
  if (variant === undefined) return { project: edited, shared: [] };
  let project = baseOf(view);
  const [shared, cells] = [[] as Table[], [] as Written[][]];
  const refused = new Map<Reason, Text[]>();
  for (const [name, splices] of findChange(view, edited)) {
    const table = schemaOf(view).tables.get(name);
    if (name === VIEW_TABLE) continue;
    if (isRecord(name) || table?.editorOnly) {
      project = withRows(project, name, rowsOf(edited, name));
      if (table && name !== variants.name && name !== variantValues.name) shared.push(table);
      continue;
    }
    if (!table) return { objection: messages.changesSchema };
    const written = listWritten(view, name, splices);
    if (Array.isArray(written)) cells.push(written);
    else refused.set(written, [...(refused.get(written) ?? []), table.label]);
  }
  if (changesSchema(view, edited)) return { objection: messages.changesSchema };
  // A row takes its dependants with it, and the table that the designer is in need not come first.
  const [reason, labels = []] = [...refused][0] ?? [];
  const objection = reason?.({ table: joinTexts(labels) }) ?? objectToTranslating(view, edited);
  if (objection) return { objection };
  return { project: setVariantCells(project, variant, cells.flat()), shared };
}
