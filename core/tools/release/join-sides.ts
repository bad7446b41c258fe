import type { Migration } from '#core/runtime/migrations.ts';
import { readRows } from '#core/runtime/pack.ts';
import { MIGRATIONS } from '../pack/migrations-file.ts';
import { createListedPack, type ListedPack } from '../pack/open-pack.ts';
import { fileOfTable, OVERRIDES } from '../pack/shape.ts';

/** One side's pack lacks the other's tables, and their renames. This adds what the record has of those. */
export function joinSides(pack: ListedPack, record: ListedPack | undefined): ListedPack {
  if (!pack.side || !record) return pack;
  const recorded = readRows<Migration>(record, MIGRATIONS);
  const steps = readRows<Migration>(pack, MIGRATIONS).map((step, at) => {
    const known = recorded[at]?.from === step.from ? (recorded[at]?.renames ?? []) : [];
    const renames = new Map([...step.renames, ...known].map((rename) => [JSON.stringify(rename), rename]));
    return { ...step, renames: [...renames.values()] };
  });
  const isSame = record.release === pack.release;
  const files = new Map<string, unknown>([
    [MIGRATIONS, { rows: steps }],
    [OVERRIDES, { rows: readRows(pack, OVERRIDES) }],
  ]);
  for (const source of isSame ? [pack, record] : [pack])
    for (const table of source.tables) files.set(fileOfTable(table), { rows: source.rows(table) });
  const others = isSame ? record.shapes.filter(({ side }) => side !== pack.side) : [];
  const side = isSame && record.side !== pack.side ? undefined : pack.side;
  return createListedPack(pack.release, files, { side, shapes: [...others, ...pack.shapes] });
}
