import { addressOf } from '#core/engine/project/address.ts';
import { isBookkeeping, pairRows } from '#core/engine/project/identity.ts';
import { isSameJson, type Project, type Row, rowsOf, storedCell } from '#core/engine/project/project.ts';
import { addNewName, applyColumnNames, findSchemaRenames, moveFields } from '#core/engine/references/renames.ts';
import { buildFullSchema } from '#core/engine/systems/schema.ts';
import type { Choose } from './conflict.ts';
import { mapThree, type Three } from './match-versions.ts';

type Names = Map<string, Map<string, string>>;

/** A table's file does not define its columns. There a rename shows as one field's values under a new name. */
function inferRenames(base: Project, side: Project): Names {
  const names: Names = new Map();
  const { tables } = buildFullSchema({ tables: new Map() });
  for (const [table, old] of base.tables) {
    const now = rowsOf(side, table);
    const listOwnFields = (rows: readonly Row[]) =>
      [...new Set(rows.flatMap(Object.keys))].filter(
        (name) => !isBookkeeping(name) && !tables.get(table)?.columns.has(name),
      );
    const [before, after] = [listOwnFields(old), listOwnFields(now)];
    const fresh = new Set(after.filter((name) => !before.includes(name)));
    const sources = fresh.size > 0 ? pairRows(old, now) : [];
    for (const gone of before.filter((name) => !after.includes(name))) {
      const values = sources.map((source) => storedCell(old[source ?? -1] ?? {}, gone));
      const countKept = (name: string) =>
        values.filter((value, at) => value !== undefined && isSameJson(value, storedCell(now[at] as Row, name))).length;
      const [best] = [...fresh].sort((a, b) => countKept(b) - countKept(a));
      const least = Math.max(1, values.filter((value) => value !== undefined).length / 2);
      if (best !== undefined && countKept(best) >= least && fresh.delete(best)) addNewName(names, table, gone, best);
    }
  }
  return names;
}

/** The three versions, each with the columns that either side renamed under the names that they are to have. */
export function agreeOnColumns(versions: Three<Project>, choose: Choose, isOneFile = false): Three<Project> {
  const [base, ours, theirs] = versions;
  const [mine, other] = [ours, theirs].map((side) =>
    isOneFile ? inferRenames(base, side) : findSchemaRenames(base, side).columns,
  );
  const newNames: Three<Names> = [new Map(), new Map(), new Map()];
  for (const table of new Set([...(mine?.keys() ?? []), ...(other?.keys() ?? [])]))
    for (const old of new Set([...(mine?.get(table)?.keys() ?? []), ...(other?.get(table)?.keys() ?? [])])) {
      const names = [old, mine?.get(table)?.get(old) ?? old, other?.get(table)?.get(old) ?? old] as const;
      let name = names[1] === old ? names[2] : names[1];
      if (!isOneFile && new Set(names).size === 3) {
        const key = rowsOf(base, 'columns').find((row) => row.table === table && row.name === old)?.key;
        const conflict = { address: addressOf('columns', key, 'name'), ours: names[1], theirs: names[2] };
        if (choose(conflict) === 'theirs') name = names[2];
      }
      mapThree(newNames, (all, side) => addNewName(all, table, names[side], name));
    }
  return mapThree(versions, (version, side) => (isOneFile ? moveFields : applyColumnNames)(version, newNames[side]));
}
