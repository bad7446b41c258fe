import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, patchRow, patchRowsAt, removeRowsAt, setCells } from '#core/engine/edits/rows.ts';
import { foldFileName, isSafeFileName } from '#core/engine/files/file-layout.ts';
import { addressOf, type CellAddress, formatAddress } from '#core/engine/project/address.ts';
import {
  indexKeys,
  isSameJson,
  type Json,
  type JsonObject,
  type Project,
  type Row,
  rowsOf,
} from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { objectToKey } from '#core/engine/references/names.ts';
import { refuseIf } from '#core/engine/references/rename.ts';
import { variants, variantValues } from '#core/engine/schema/variant-tables.ts';
import { messages } from './messages.ts';
import { findOpenCell, listVariantCells, readStored, requireVariant } from './view.ts';

// Each of these takes a base, and gives another.

const MOST_LETTERS_OF_KEY = 40;

export function makeVariantKey(project: Project, name: string): string {
  const wanted = [...keyFromName(name)].slice(0, MOST_LETTERS_OF_KEY).join('');
  return createKeyMaker(project, variants.name)(isSafeFileName(wanted) ? wanted : 'Variant');
}

/** Why the project can have no variants at all. */
export function objectToVariants(project: Project): Text | undefined {
  const needed = [variants.name, variantValues.name].map(foldFileName);
  const own = rowsOf(project, 'tables').find(({ key }) => needed.includes(foldFileName(key)));
  return own && messages.nameInUse({ name: own.key });
}

/** Adds a variant that is the same as the base, or as the variant that it starts `from`. */
export function addVariant(
  project: Project,
  key: string,
  { name, from }: { name?: string; from?: string } = {},
): Project {
  const fault = objectToVariants(project) ?? objectToKey(project, variants.name, key);
  refuseIf(fault ?? (isSafeFileName(key) ? undefined : messages.badKey), variants.name);
  const cells = from === undefined ? [] : listVariantCells(project, from);
  return setVariantCells(
    insertRows(project, variants.name, [patchRow({ key }, { name })]),
    key,
    cells.map(({ cell, value }) => [cell, value]),
  );
}

/** Gives cells their values in a variant. One that is given the base's value is no longer the variant's. */
export function setVariantCells(
  project: Project,
  variant: string,
  cells: readonly (readonly [CellAddress, Json | undefined])[],
): Project {
  const places = new Map<Json | undefined, number[]>();
  for (const [at, row] of rowsOf(project, variantValues.name).entries())
    if (row.variant === variant) places.set(row.address, [...(places.get(row.address) ?? []), at]);
  const makeKey = createKeyMaker(project, variantValues.name);
  const [patches, added, removed] = [[] as [number, JsonObject][], [] as Row[], new Set<number>()];
  for (const [cell, value] of cells) {
    const address = formatAddress(cell);
    const [first, ...repeats] = places.get(address) ?? [];
    for (const at of repeats) removed.add(at);
    if (isSameJson(value, readStored(project, cell))) removed.add(first ?? -1);
    else if (first !== undefined) patches.push([first, { value }]);
    // Two people who change one cell in one variant make the same key, and a merge then asks which value is right.
    else added.push(patchRow({ key: makeKey(`${variant}_${address}`), variant, address }, { value }));
  }
  const patched = patchRowsAt(project, variantValues.name, patches);
  return insertRows(removeRowsAt(patched, variantValues.name, removed), variantValues.name, added);
}

/** Has cells of a variant follow the base again. */
export function resetVariantCells(project: Project, variant: string, cells: readonly CellAddress[]): Project {
  return setVariantCells(
    project,
    variant,
    cells.map((cell) => [cell, readStored(project, cell)]),
  );
}

export function deleteVariant(project: Project, variant: string): Project {
  requireVariant(project, variant);
  return deleteRows(project, variants.name, [indexKeys(rowsOf(project, variants.name)).get(variant) ?? -1]);
}

/** Writes a variant's values into the base, and deletes it. The other variants keep theirs. */
export function promoteVariant(project: Project, variant: string): Project {
  const lost = rowsOf(project, variantValues.name).find(
    (row) => row.variant === variant && !findOpenCell(project, row.address),
  );
  if (lost) throw new Failure(messages.cannotPromote, { address: addressOf(variantValues.name, lost.key, 'address') });
  const cells = listVariantCells(project, variant).map(({ cell, value }) => [cell, value] as const);
  return deleteVariant(setCells(project, cells), variant);
}
