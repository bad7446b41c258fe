import { patchRows } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { type JsonObject, type Project, rowsOf, SINGLE_KEY } from '#core/engine/project/project.ts';
import { isPlainClicker } from '../economy/plain-clicker.ts';
import { costSettings, trafficSettings } from '../economy/settings.ts';
import { layoutChildTables } from '../layout/system-tables.ts';
import { layoutSettings } from '../layout/tables.ts';
import { progressionSettings } from '../progression/tables.ts';

/** What takes the restaurant out of the rules: no customers to wait for, and no quicker kitchen with the player there. */
const CLICKER_SETTINGS: JsonObject = { traffic: false, attendedBonus: 1 };

/** Generators already grow from one to the next, and can be bought in any order, each up to a thousand times. */
export const CLICKER_TEMPLATE: JsonObject = { maxLevel: 1000, stationRatio: 1, anyOrder: true };

/** Sets those, and has every simulated player who has not been told otherwise see milestones and managers coming. */
export function prepareClicker(project: Project): Project {
  const planners = rowsOf(project, 'policies').map(({ key, buyer = 'planner' }) => [key, { buyer }] as const);
  return patchRows(patchRows(project, 'settings', [[SINGLE_KEY, CLICKER_SETTINGS]]), 'policies', planners);
}

const OPTIONAL_TABLES = [
  'layouts',
  ...layoutChildTables.map(({ name }) => name),
  'mechanics',
  'combos',
  'categories',
  'overrides',
  'gates',
];
/** A game in one place has one row of each, which only holds it together. */
const FRAME_TABLES = ['cities', 'slots', 'templates'];
const KITCHEN_SETTINGS = [
  ...[trafficSettings, layoutSettings, costSettings].flatMap(({ columns }) => Object.keys(columns)),
  ...['attendedBonus', 'tipRate', 'sameStallMin', 'sameStallMax'],
].filter((name) => name !== 'levelCostGrowth');

/** The addresses of the tables and settings that a plain clicker does not use. Whatever the designer has filled in is used. */
export function listUnusedPlaces(project: Project): string[] {
  if (!isPlainClicker(project)) return [];
  const count = (table: string) => rowsOf(project, table).length;
  const isOnePlace = FRAME_TABLES.every((table) => count(table) <= 1);
  const hasCurves = rowsOf(project, 'curves').some(({ key }) => key !== 'cityMult');
  const stored: JsonObject = rowsOf(project, 'settings')[0] ?? {};
  return [
    ...OPTIONAL_TABLES.filter((table) => count(table) === 0),
    ...(isOnePlace ? FRAME_TABLES : []),
    ...(isOnePlace && !hasCurves ? ['curves', 'curveSegments'] : []),
    ...[...KITCHEN_SETTINGS, ...(isOnePlace ? Object.keys(progressionSettings.columns) : [])]
      .filter((name) => stored[name] === undefined || stored[name] === CLICKER_SETTINGS[name])
      .map((name) => addressOf('settings', '', name)),
  ];
}
