import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows, patchRowsAt, setCell } from '#core/engine/edits/rows.ts';
import { type CellAddress, formatAddress } from '#core/engine/project/address.ts';
import { type Json, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';

const TABLE = 'overrides';

function findPlaces(project: Project, slot: string, address: string): number[] {
  return rowsOf(project, TABLE).flatMap((row, at) => (row.slot === slot && row.address === address ? at : []));
}

/** Of two overrides of one cell, which is an error, the later one is in force. */
export function findOverride(project: Project, slot: string, cell: CellAddress): Row | undefined {
  return rowsOf(project, TABLE)[findPlaces(project, slot, formatAddress(cell)).at(-1) ?? -1];
}

export function revertOverride(project: Project, slot: string, address: string): Project {
  const places = findPlaces(project, slot, address);
  return places.length === 0 ? project : deleteRows(project, TABLE, places);
}

/** A blank reverts to the template's value. A new override joins the slot's others in the file. */
export function setOverride(project: Project, slot: string, cell: CellAddress, value: Json | undefined): Project {
  const address = formatAddress(cell);
  if (value === undefined || value === null) return revertOverride(project, slot, address);
  const at = findPlaces(project, slot, address).at(-1);
  if (at !== undefined) return patchRowsAt(project, TABLE, [[at, { value }]]);
  const key = createKeyMaker(project, TABLE)(`${slot}_${cell.column}`);
  const last = rowsOf(project, TABLE).findLastIndex((row) => row.slot === slot);
  return insertRows(project, TABLE, [{ key, slot, address, value }], last < 0 ? undefined : last + 1);
}

/** Makes a slot's value the one that every slot inherits. Other slots' overrides stay as they are. */
export function pushOverride(project: Project, slot: string, cell: CellAddress): Project {
  const override = findOverride(project, slot, cell);
  return override ? revertOverride(setCell(project, cell, override.value), slot, formatAddress(cell)) : project;
}
