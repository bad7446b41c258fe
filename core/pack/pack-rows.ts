import { stations } from '../economy/tables.ts';
import { listSlotsInPlayOrder, viewFromSlot } from '../progression/slot-view.ts';
import { slots } from '../progression/tables.ts';
import { addressOf } from '../project/address.ts';
import { findRow, isSameJson, type Json, type JsonObject, SINGLE_KEY } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { isRule, type Table } from '../schema/descriptor.ts';
import { catchFailure, Failure } from '../text/failure.ts';
import { listEconomyRows } from './economy-rows.ts';
import { printRows } from './manifest.ts';
import { messages } from './messages.ts';
import { packRule } from './rule-arrays.ts';
import { fileOfTable, listShippedTables, OVERRIDES, SETTINGS, type SLOT_TABLES } from './shape.ts';
import { listRestaurantVectors, listRuleVectors, listTradeVectors } from './vectors.ts';

/** Every column, in the schema's order, so that the bytes never depend on how the row was stored. */
function packRow(resolver: Resolver, table: Table, key: string): JsonObject {
  const fields: [string, Json][] = key === SINGLE_KEY ? [] : [['key', key]];
  for (const { name: column, type } of table.columns.values()) {
    const { value = null, fault } = resolver.cell(table.name, key, column) ?? {};
    if (fault) throw new Failure(fault.text, { address: addressOf(table.name, key, column) });
    const isRuleCell = type === 'rule' && isRule(value);
    fields.push([column, isRuleCell ? packRule(resolver, { table: table.name, key, column }, value) : (value as Json)]);
  }
  const formerKeys = findRow(resolver.project, table.name, key)?.formerKeys;
  const names =
    Array.isArray(formerKeys) && key !== SINGLE_KEY ? formerKeys.filter((name) => typeof name === 'string') : [];
  if (names.length > 0) fields.push(['formerKeys', names]);
  return Object.fromEntries(fields);
}

/** Child rows go parent by parent, so slots are in play order, and a project gives the same bytes once reopened. */
function listKeys(resolver: Resolver, { name, parent, columns }: Table): string[] {
  const parentTable = resolver.schema.tables.get(columns.get(parent ?? '')?.target ?? '');
  if (!parentTable || parentTable.name === name) return resolver.keys(name);
  const byParent = ['', ...listKeys(resolver, parentTable)].flatMap((key) => resolver.keys(name, key));
  return [...new Set([...byParent, ...resolver.keys(name)])];
}

/** The rows that playing one slot can read, by table. */
function listSlotRows(view: Resolver, slot: string): Record<(typeof SLOT_TABLES)[number], string[]> {
  const { city, template } = view.requireRow(slots, slot);
  const ownAndShared = (table: string) => [...view.keys(table, ''), ...view.keys(table, template)];
  return {
    settings: [SINGLE_KEY],
    cities: [city],
    slots: [slot],
    templates: [template],
    stations: view.keys(stations.name, template),
    dishes: [...new Set(view.requireRows(stations, template).map(({ dish }) => dish))],
    upgrades: ownAndShared('upgrades'),
    modifiers: ownAndShared('modifiers'),
  };
}

/** Whole rows, as one slot's overrides make them, which a game uses there in place of the tables' own. */
function packOverrides(resolver: Resolver, view: Resolver, slot: string): JsonObject {
  const changed = Object.entries(listSlotRows(view, slot)).map(([name, keys]) => {
    const table = resolver.schema.tables.get(name) as Table;
    const rows = keys.flatMap((key) => {
      const row = packRow(view, table, key);
      return isSameJson(row, packRow(resolver, table, key)) ? [] : [row];
    });
    return [name, rows];
  });
  return { slot, ...Object.fromEntries(changed) };
}

function packAllOverrides(resolver: Resolver): JsonObject[] {
  return listSlotsInPlayOrder(resolver).flatMap((slot) => {
    const view = viewFromSlot(resolver, slot);
    const packed = view === resolver ? [] : catchFailure(() => [packOverrides(resolver, view, slot)]);
    if (packed instanceof Failure) throw new Failure(messages.inSlot({ slot, reason: packed.text }), packed.place);
    return packed;
  });
}

/** All of a pack that depends on the content. A value that cannot ship throws a Failure with its address. */
export function listRowsByFile(resolver: Resolver): Map<string, readonly object[]> {
  const systems = resolver.schema.systems.map(({ key }) => key);
  const files = new Map<string, readonly object[]>();
  for (const table of listShippedTables(resolver.schema)) {
    const keys = table.name === SETTINGS ? [SINGLE_KEY] : listKeys(resolver, table);
    files.set(
      fileOfTable(table.name),
      keys.map((key) => packRow(resolver, table, key)),
    );
  }
  if (systems.includes('tycoon')) {
    files.set(OVERRIDES, packAllOverrides(resolver));
    const economy = listEconomyRows(resolver);
    files.set('economy/slots', economy.slots).set('economy/effects', economy.effects);
    files.set('vectors/restaurants', listRestaurantVectors(resolver));
  }
  if (systems.includes('market')) files.set('vectors/trades', listTradeVectors(resolver));
  return files.set('vectors/rules', listRuleVectors(resolver)).set('migrations', []);
}

export function printPackFile(name: string, rows: readonly object[]): string {
  return name === SETTINGS ? `${JSON.stringify(rows[0])}\n` : printRows(rows);
}
