import { Failure } from '#core/base/text/failure.ts';
import type { Language } from '#core/base/text/text.ts';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { findRow, formula, type JsonObject, type Project, rowsOf } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { spellRow } from '#core/engine/references/respell.ts';
import { findUses } from '#core/engine/references/uses.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { clickerSystem } from '../clicker/system.ts';
import { isPlainClicker } from '../economy/plain-clicker.ts';
import { dishes, stations } from '../economy/tables.ts';
import { CLICKER_TEMPLATE, prepareClicker } from '../generators/clicker-project.ts';
import { setManager, writeGenerator } from '../generators/edits.ts';
import { listNaming } from '../generators/rows.ts';
import { addCity, addSlot } from '../progression/arrange.ts';
import { slots } from '../progression/tables.ts';
import { tycoonSystem } from '../tycoon/system.ts';
import { messages } from './messages.ts';
import { findRoleFactor, type NumberRole, type PlayedRow, type Roles, readPlayedRows } from './roles.ts';

/** A formula that is one cell's address, but for its unit: `farms.wheat.income`, or `farms["oat field"].income`. */
const ADDRESS = /^([\p{L}\p{N}_]+)(?:\.([\p{L}\p{N}_]+)|\["((?:[^"]|"")*)"\])\.[\p{L}\p{N}_]+(?: \* [\d.e+]+)?$/u;

/** By the key of a row of the table, the dish whose price is that row's. Formulas follow renames, so this does too. */
function findFollowers(resolver: Resolver, table: string): Map<string, string> {
  const followers = new Map<string, string>();
  for (const dish of resolver.keys('dishes')) {
    const [, from, plain, quoted = ''] = ADDRESS.exec(resolver.cell('dishes', dish, 'price')?.formula ?? '') ?? [];
    const row = table === 'dishes' ? dish : from === table ? (plain ?? quoted.replaceAll('""', '"')) : undefined;
    if (row !== undefined && !followers.has(row)) followers.set(row, dish);
  }
  return followers;
}

/** The template that plays a table already: the first in which most stations cook its rows. */
export function findPlayingTemplate(resolver: Resolver, table: string): string | undefined {
  const following = new Set(findFollowers(resolver, table).values());
  return resolver.keys('templates').find((template) => {
    const menu = resolver.keys('stations', template).map((key) => resolver.value(stations, key, 'dish') ?? '');
    return menu.filter((dish) => following.has(dish)).length > menu.length / 2;
  });
}

/** Value a second should rise with the tier. Among other dishes, one joins the highest tier that it is not too weak for. */
function createTierFinder(resolver: Resolver, played: readonly PlayedRow[], following: ReadonlySet<string>) {
  const others = resolver.rows(dishes).filter(({ key }) => !following.has(key));
  const worthOf = ({ price, seconds }: PlayedRow) => price / seconds;
  const ladder = [...new Set(played.map(worthOf))].sort((a, b) => a - b);
  return (row: PlayedRow) =>
    others.length === 0
      ? ladder.indexOf(worthOf(row))
      : Math.max(0, ...others.filter((dish) => dish.valuePerSecond <= worthOf(row)).map(({ tier }) => tier));
}

/** The formula by which a dish, or with `isFar` any other row, reads a cell of the table. */
function followCell(resolver: Resolver, table: string, key: string, column: string, isFar = false): string {
  return table === 'dishes' && !isFar ? column : `${table}${spellRow(resolver, { table, key })}.${column}`;
}

function writeDish(resolver: Resolver, roles: Roles, row: PlayedRow): JsonObject {
  const { table } = roles;
  const follow = (column: string) => followCell(resolver, table, row.key, column);
  const convert = (role: NumberRole) => {
    const factor = findRoleFactor(resolver, roles, role);
    return follow(roles[role] ?? '') + (factor === 1 ? '' : ` * ${factor}`);
  };
  const cells = {
    name: roles.name === undefined || row.name === row.key ? row.name : formula(follow(roles.name)),
    price: formula(convert('price')),
    cookSeconds: roles.time === undefined ? 1 : formula(convert('time')),
    // In a sum a blank counts as 0, and a cost that is typed there later is followed.
    unlockCost: formula(convert('cost') + (row.cost === null ? ' + 0' : '')),
  };
  const sources: JsonObject = { name: roles.name, price: roles.price, cookSeconds: roles.time, unlockCost: roles.cost };
  if (table !== 'dishes') return cells;
  const others = Object.fromEntries(Object.entries(cells).filter(([name]) => sources[name] !== name));
  // A dish must have a cost, even one that is free.
  return row.cost === null ? { unlockCost: 0, ...others } : others;
}

function deleteKeys(project: Project, table: string, isGone: (key: string) => boolean): Project {
  const indexes = rowsOf(project, table).flatMap(({ key }, index) => (isGone(key) ? [index] : []));
  return indexes.length > 0 ? deleteRows(project, table, indexes, { takesDependents: table === 'stations' }) : project;
}

/** Gives the template one station for each dish of the menu. Stations of the designer's own dishes stay. */
function setMenu(start: Project, template: string, menu: readonly string[], dropped: ReadonlySet<string>): Project {
  const resolver = new Resolver(start);
  const dishOf = new Map(
    resolver.keys('stations', template).map((key) => [key, resolver.value(stations, key, 'dish')]),
  );
  const cooked = new Set(dishOf.values());
  const makeKey = createKeyMaker(start, 'stations');
  const added = menu.filter((dish) => !cooked.has(dish)).map((dish) => ({ key: makeKey(dish), template, dish }));
  return deleteKeys(insertRows(start, 'stations', added), 'stations', (key) => dropped.has(dishOf.get(key) ?? ''));
}

/** Makes generators of a template's stations. `rowKeys` has, for each dish, the row of the table that it follows. */
function makeGenerators(
  start: Project,
  roles: Roles,
  template: string,
  rowKeys: ReadonlyMap<string, string>,
  language: Language,
): Project {
  const resolver = new Resolver(start);
  return listNaming(start, 'stations', 'template', template).reduce((project, station) => {
    const key = rowKeys.get(String(station.dish));
    if (key === undefined) return project;
    const read = (column = '') => {
      const value = resolver.cell(roles.table, key, column)?.value;
      return value ? { value, source: followCell(resolver, roles.table, key, column, true) } : undefined;
    };
    const [growth, manager] = [read(roles.growth), read(roles.manager)];
    // Sheets give growth both as 1.07 and as 7%.
    const factor = growth && formula(Number(growth.value) < 1 ? `1 + ${growth.source}` : growth.source);
    const isKept = roles.growth === undefined && station.levelCost !== undefined;
    const grown = isKept ? project : patchRows(project, 'stations', [[station.key, writeGenerator(factor)]]);
    if (roles.manager === undefined) return grown;
    const unit = findRoleFactor(resolver, roles, 'manager');
    return setManager(grown, station, manager && formula(manager.source + (unit === 1 ? '' : ` * ${unit}`)), language);
  }, start);
}

/** A city after the last changes no slot's ID. Its multiplier is 1, so that the table's own numbers are played. */
function placeTemplate(
  start: Project,
  template: string,
  cityName: string,
  isEndless: boolean,
): { project: Project; slot: string } {
  const resolver = new Resolver(start);
  const known = resolver.keys('slots').find((key) => resolver.value(slots, key, 'template') === template);
  if (known !== undefined) return { project: start, slot: known };
  const city = addCity(start, cityName);
  const priced = patchRows(city.project, 'cities', [[city.key, { mult: 1 }]]);
  const { project, key } = addSlot(priced, { city: city.key }, template);
  return { project: isEndless ? patchRows(project, 'slots', [[key, { endless: true }]]) : project, slot: key };
}

/**
 * Makes a restaurant or a clicker of a table, with dishes that follow its rows by formulas. For a table that is played already, it
 * brings that game up to date.
 */
export function playTable(start: Project, roles: Roles, language: Language): { project: Project; slot: string } {
  const isOn = new Resolver(start).schema.systems.includes(tycoonSystem);
  let project = isOn ? start : switchSystem(start, tycoonSystem, true);
  const isClicker = roles.isClicker === true;
  if (isClicker && !isPlainClicker(project)) project = prepareClicker(switchSystem(project, clickerSystem, true));
  const resolver = new Resolver(project);
  const { played } = readPlayedRows(resolver, roles);
  if (played.length === 0) throw new Failure(messages.noRows, { address: roles.table });

  const followers = findFollowers(resolver, roles.table);
  const findTier = createTierFinder(resolver, played, new Set(followers.values()));
  const makeKey = createKeyMaker(project, 'dishes');
  const menu = played.map((row) => {
    const known = followers.get(row.key);
    const key = known ?? makeKey(keyFromName(row.name) || row.key);
    if (known === undefined) project = insertRows(project, 'dishes', [{ key }]);
    project = patchRows(project, 'dishes', [[key, { ...writeDish(resolver, roles, row), tier: findTier(row) }]]);
    return key;
  });

  const label = resolver.schema.tables.get(roles.table)?.label[language] ?? roles.table;
  const name = label.charAt(0).toUpperCase() + label.slice(1);
  const playing = findPlayingTemplate(resolver, roles.table);
  const template = playing ?? createKeyMaker(project, 'templates')(roles.table);
  // The table's rows already grow from one to the next.
  if (playing === undefined)
    project = insertRows(project, 'templates', [
      { key: template, name, stationRatio: 1, ...(isClicker && CLICKER_TEMPLATE) },
    ]);
  const dropped = new Set([...followers.values()].filter((dish) => roles.table !== 'dishes' && !menu.includes(dish)));
  let served = setMenu(project, template, menu, dropped);
  const rowKeys = new Map(played.map(({ key }, at) => [menu[at] as string, key]));
  if (isClicker) served = makeGenerators(served, roles, template, rowKeys, language);
  // A player who never attends could not start this game, so it does not get the usual one.
  if (!isOn && listNaming(served, 'stations', 'template', template)[0]?.manual)
    served = deleteKeys(served, 'policies', (key) => key === 'idle' && !findRow(start, 'policies', key));
  const isUnused = (key: string) => dropped.has(key) && findUses(served, { table: 'dishes', key }).length === 0;
  return placeTemplate(deleteKeys(served, 'dishes', isUnused), template, messages.city({ name })[language], isClicker);
}
