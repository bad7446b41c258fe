import { findChange } from '../edits/change.ts';
import { recordRemovedKeys } from '../edits/removed-keys.ts';
import { createTableFinder } from '../edits/row-finder.ts';
import { patchRowsAt } from '../edits/rows.ts';
import { indexClaims, type Tagging, tagNewRows } from '../edits/tags.ts';
import { type Address, formatAddress } from '../project/address.ts';
import { hasPast, identityOf, LINKS_FIELD, pairRows, tagOf } from '../project/identity.ts';
import {
  findRow,
  isJsonObject,
  isSameJson,
  type JsonObject,
  type Project,
  type Row,
  rowsOf,
  storedCell,
} from '../project/project.ts';
import { dropLostTranslations } from './drop-translations.ts';
import { type Holder, keysIn, type Link, listLinks } from './links.ts';

// Git merges one file at a time, so a cell can arrive in a project where the key that it holds means another row.
// A pin, kept beside the cell, says which row it meant.

/** A row that a link names, and what its pin is filed under. */
export interface Pointer {
  readonly table: string;
  readonly key: string;
  readonly name: string;
}

export function namePointer(link: Link, { table, key = '' }: Address): string {
  return link.kind === 'formula' ? formatAddress({ table, key }) : key;
}

export function listPointers(link: Link): Pointer[] {
  const targets: readonly Address[] =
    link.kind === 'reference'
      ? keysIn(link.stored).map((key) => ({ table: link.target, key }))
      : link.kind === 'address'
        ? [link.target]
        : link.mentions.flatMap(({ kind, target }) => (kind === 'row' ? target : []));
  return targets.flatMap(({ table, key }) => (key ? { table, key, name: namePointer(link, { table, key }) } : []));
}

export function readPins(row: Row | undefined, column: string): JsonObject | undefined {
  const all = row?.[LINKS_FIELD];
  const pins = isJsonObject(all) ? storedCell(all, column) : undefined;
  return isJsonObject(pins) ? pins : undefined;
}

export function readPin(project: Project, { table, index = -1, column }: Holder, { name }: Pointer) {
  const pin = storedCell(readPins(rowsOf(project, table)[index], column) ?? {}, name);
  return typeof pin === 'string' ? pin : undefined;
}

/** The value of a row's `$links` once some of its cells have other pins, or none. */
export function replacePins(row: Row, byColumn: JsonObject): JsonObject | undefined {
  const all = row[LINKS_FIELD];
  const entries = Object.entries({ ...(isJsonObject(all) ? all : {}), ...byColumn });
  const kept = entries.filter(([, pins]) => isJsonObject(pins) && Object.keys(pins).length > 0);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export function writePins(project: Project, cells: Iterable<readonly [Holder, JsonObject | undefined]>): Project {
  const byTable = new Map<string, Map<number, JsonObject>>();
  for (const [{ table, index, column }, pins] of cells) {
    if (index === undefined) continue;
    const rows = byTable.get(table) ?? new Map<number, JsonObject>();
    byTable.set(table, rows.set(index, { ...rows.get(index), [column]: pins }));
  }
  return [...byTable].reduce((edited, [table, rows]) => {
    const patch = (index: number, byColumn: JsonObject) =>
      [index, { [LINKS_FIELD]: replacePins(rowsOf(project, table)[index] as Row, byColumn) }] as const;
    return patchRowsAt(
      edited,
      table,
      [...rows].map((each) => patch(...each)),
    );
  }, project);
}

/** Another row that has had the key which one holds. Keys that were reused before there were tags leave no doubt. */
export function findRival(project: Project, { table, key = '' }: Address): Row | undefined {
  const claims = indexClaims(project, table).get(key);
  const holder = claims && findRow(project, table, key);
  return holder && claims.find((row) => row.key !== key && (tagOf(row) ?? tagOf(holder)) !== undefined);
}

/** What to pin a pointer to. An untagged row needs no pin while no other has had its key. */
function findPin(project: Project, target: Address): string | undefined {
  const row =
    indexClaims(project, target.table).has(target.key ?? '') && findRow(project, target.table, target.key ?? '');
  return row && (tagOf(row) !== undefined || findRival(project, target)) ? identityOf(row) : undefined;
}

const findTagged = createTableFinder((row) => tagOf(row) !== undefined);

export function listTaggedTables(project: Project): string[] {
  return [...project.tables].flatMap(([table, rows]) => (findTagged(table, rows).length > 0 ? table : []));
}

/** Gives the links of some rows the pins that they lack. */
export function addPins(
  project: Project,
  places: ReadonlyMap<string, readonly number[]>,
  isIncluded: (holder: Holder) => boolean = () => true,
): Project {
  const tagged = listTaggedTables(project);
  if (tagged.length === 0) return project;
  const links = listLinks(project, (row) => findPin(project, row) !== undefined, tagged, places);
  return writePins(
    project,
    links
      .filter(({ holder }) => isIncluded(holder))
      .map((link) => {
        const pins = listPointers(link).map((pointer) => [
          pointer.name,
          readPin(project, link.holder, pointer) ?? findPin(project, pointer),
        ]);
        return [link.holder, Object.fromEntries(pins.filter(([, pin]) => pin !== undefined))];
      }),
  );
}

/** Pins each cell that an edit wrote to the rows that its keys mean now. */
export function pinChangedCells(before: Project, after: Project): Project {
  if (listTaggedTables(before).length + listTaggedTables(after).length === 0) return after;
  const sources = new Map<string, Map<number, Row | undefined>>();
  for (const [table, splices] of findChange(before, after)) {
    const [removed, inserted] = [splices.flatMap((each) => each.removed), splices.flatMap((each) => each.inserted)];
    const places = splices.flatMap(({ at, inserted }) => inserted.map((_, offset) => at + offset));
    const pairs = pairRows(removed, inserted).map(
      (source, at) => [places[at] as number, removed[source ?? -1]] as const,
    );
    sources.set(table, new Map(pairs.filter(([, old], at) => old !== inserted[at])));
  }
  const isChanged = ({ table, index = -1, column }: Holder) =>
    !isSameJson(
      storedCell(sources.get(table)?.get(index) ?? {}, column),
      storedCell(rowsOf(after, table)[index] ?? {}, column),
    );
  const places = new Map([...sources].map(([table, rows]) => [table, [...rows.keys()]]));
  const stale = [...places].flatMap(([table, indexes]) =>
    indexes.flatMap((index) =>
      Object.keys(rowsOf(after, table)[index]?.[LINKS_FIELD] ?? {}).map((column) => ({ table, index, column })),
    ),
  );
  const cleared = stale.filter(isChanged).map((holder) => [holder, undefined] as const);
  return addPins(writePins(after, cleared), places, isChanged);
}

/** Giving a row the key that broken links hold is a way to mend them, so they are pinned to it. */
function pinMendedCells(before: Project, after: Project): Project {
  const tables = listTaggedTables(after).filter((table) => rowsOf(before, table) !== rowsOf(after, table));
  const isGiven = ({ table, key = '' }: Address) => {
    const [was, is] = [findRow(before, table, key), findRow(after, table, key)];
    // Nobody chose a numbered key.
    return !!is && hasPast(is) && (was ? identityOf(was) !== identityOf(is) : !/_\d+$/.test(key));
  };
  const changed = tables.filter((table) =>
    [...indexClaims(after, table).keys()].some((key) => isGiven({ table, key })),
  );
  if (changed.length === 0) return after;
  const cells = listLinks(after, isGiven, changed).flatMap((link) => {
    const { table, index = -1, column } = link.holder;
    const known = readPins(rowsOf(after, table)[index], column) ?? {};
    const given = listPointers(link).filter((pointer) => isGiven(pointer) && findPin(after, pointer));
    const pins = { ...known, ...Object.fromEntries(given.map((each) => [each.name, findPin(after, each)])) };
    return isSameJson(known, pins) ? [] : [[link.holder, pins] as const];
  });
  return writePins(after, cells);
}

/** The last step of every edit: its new rows are tagged, its deleted ones recorded, and its cells pinned. */
export function finishEdit(before: Project, after: Project, tagging: Tagging): Project {
  if (before === after) return after;
  const tagged = tagNewRows(before, recordRemovedKeys(before, dropLostTranslations(before, after)), tagging);
  return pinMendedCells(before, pinChangedCells(before, tagged));
}
