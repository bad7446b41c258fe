import { parentKeyOf } from '#core/engine/project/families.ts';
import { findRow, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';

// A generator is a station with a dish of its own. These find the stored rows that go with one.

const indexes = new WeakMap<readonly Row[], Map<string, Map<string, Row[]>>>();

/** The rows of a table whose `column` names a key, or with '' those in which it is blank. */
export function listNaming(project: Project, table: string, column: string, key: string): readonly Row[] {
  const rows = rowsOf(project, table);
  const byColumn = indexes.get(rows) ?? new Map<string, Map<string, Row[]>>();
  let byKey = byColumn.get(column);
  if (!byKey) {
    byKey = new Map();
    for (const row of rows) {
      const named = parentKeyOf(row, column);
      if (!byKey.get(named)?.push(row)) byKey.set(named, [row]);
    }
    indexes.set(rows, byColumn.set(column, byKey));
  }
  return byKey.get(key) ?? [];
}

export function findDish(project: Project, { dish }: Row): Row | undefined {
  return typeof dish === 'string' ? findRow(project, 'dishes', dish) : undefined;
}

/** What an upgrade does. One with several effects shows the first. */
export function findEffect(project: Project, upgrade: Row): Row | undefined {
  return listNaming(project, 'modifiers', 'upgrade', upgrade.key).find(({ condition }) => condition === 'upgrade');
}

/** The key of the station that an upgrade manages, if it is a manager. */
export function findManaged(project: Project, upgrade: Row): string | undefined {
  const { stat, target, dish } = findEffect(project, upgrade) ?? ({} as Row);
  if (stat !== 'automated') return undefined;
  if (target === 'dish') return listNaming(project, 'stations', 'dish', String(dish))[0]?.key;
  return target === 'ownStation' && typeof upgrade.station === 'string' ? upgrade.station : undefined;
}

export function findManager(project: Project, { key }: Row): Row | undefined {
  const candidates = [key, ''].flatMap((station) => listNaming(project, 'upgrades', 'station', station));
  return candidates.find((upgrade) => findManaged(project, upgrade) === key);
}

export function isMilestone({ condition }: Row): boolean {
  return condition === 'stationLevel' || condition === 'everyStationLevel';
}

/** The rows of a table that an edit has added. A renamed row is not new. */
export function listAdded(before: Project, after: Project, table: string): Row[] {
  if (rowsOf(after, table).length <= rowsOf(before, table).length) return [];
  const isKnown = (key: unknown) => findRow(before, table, String(key)) !== undefined;
  return rowsOf(after, table).filter(
    ({ key, formerKeys }) => !isKnown(key) && !(Array.isArray(formerKeys) && formerKeys.some(isKnown)),
  );
}
