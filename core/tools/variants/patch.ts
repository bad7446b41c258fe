import { isSameJson, type JsonObject, storedCell, toObject } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Side } from '#core/engine/schema/ships-to.ts';
import { isContent } from '#core/runtime/pack-files.ts';
import {
  keyOfPatchedRow,
  PATCH_FOLDER,
  PATCH_FORMAT,
  PATCH_FORMAT_VERSION,
  type PatchChange,
} from '#core/runtime/variants.ts';
import { listRowsByFile } from '../pack/pack-rows.ts';
import { SETTINGS } from '../pack/shape.ts';
import { listVariants, resolveVariant } from './view.ts';

type RowsByFile = ReadonlyMap<string, readonly object[]>;

function findChangedFields(old: JsonObject = {}, now: JsonObject = {}): JsonObject | undefined {
  const fields = Object.entries(now).filter(([name, value]) => !isSameJson(storedCell(old, name), value));
  return fields.length > 0 ? toObject(fields) : undefined;
}

function compareFile(file: string, old: readonly JsonObject[], now: readonly JsonObject[]): PatchChange[] {
  if (file === SETTINGS) {
    const set = findChangedFields(old[0], now[0]);
    return set ? [{ file, set }] : [];
  }
  const byKey = new Map(old.map((row) => [keyOfPatchedRow(row), row]));
  const changes = now.flatMap((row): PatchChange[] => {
    const key = keyOfPatchedRow(row);
    const set = findChangedFields(byKey.get(key), row);
    return set ? [{ file, key, set }] : [];
  });
  const keys = now.map(keyOfPatchedRow);
  const isInOrder = isSameJson([...new Set([...byKey.keys(), ...keys])], keys);
  return isInOrder ? changes : [...changes, { file, keys }];
}

interface PatchHeader {
  readonly variant: string;
  readonly release: string;
  readonly side: string | undefined;
}

/** What turns the base's content into the variant's, one change a line. It holds results, as the pack does. */
function printPatch(header: PatchHeader, base: RowsByFile, variant: RowsByFile): string {
  const changes = [...variant].flatMap(([file, rows]) =>
    isContent(file) ? compareFile(file, (base.get(file) ?? []) as JsonObject[], rows as JsonObject[]) : [],
  );
  const start = JSON.stringify({ format: PATCH_FORMAT, formatVersion: PATCH_FORMAT_VERSION, ...header }).slice(0, -1);
  return `${start},"changes":[${changes.map((change) => `\n${JSON.stringify(change)}`).join(',')}\n]}\n`;
}

/** The patch of each variant, by its name in the pack. `base` is what `listRowsByFile` gave for the same side. */
export function listPatches(resolver: Resolver, side: Side | undefined, release: string, base: RowsByFile) {
  return listVariants(resolver.project).map((variant): [string, string] => [
    PATCH_FOLDER + variant,
    printPatch({ variant, release, side }, base, listRowsByFile(resolveVariant(resolver, variant), side)),
  ]);
}
