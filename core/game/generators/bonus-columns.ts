import { verbatim } from '#core/base/text/text.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import {
  findRow,
  formula,
  isFormula,
  type Json,
  type JsonObject,
  type Project,
  type Row,
} from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Choice } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { BLANK_CELL, type Link } from '#core/tools/grid/links.ts';
import type { SheetColumn } from '#core/tools/grid/sheet.ts';
import { clickerUpgrades } from '../economy/clicker-tables.ts';
import { modifiers } from '../economy/modifier-tables.ts';
import { upgrades } from '../economy/tables.ts';
import { nameStation } from '../lab/names.ts';
import { ensureEffect } from './edits.ts';
import { headColumn } from './generator-columns.ts';
import { choiceNames } from './messages.ts';
import { findEffect } from './rows.ts';

/** How a grid's row leads to its modifier: a milestone is one, and an upgrade has one. */
interface Way {
  find(project: Project, row: Row): Row | undefined;
  ensure(project: Project, row: Row): [Project, string];
  hasOwnStation(row: Row): boolean;
}

const MILESTONE: Way = {
  find: (_, row) => row,
  ensure: (project, { key }) => [project, key],
  hasOwnStation: ({ condition }) => condition === 'stationLevel',
};
const UPGRADE: Way = { find: findEffect, ensure: ensureEffect, hasOwnStation: ({ station }) => !!station };

const GAME_WIDE_STATS: readonly unknown[] = ['tapCoins', 'tapShare', 'offlineCap'];
const SYNERGY = '1 + 0.01 * count';
const NO_TARGET = { target: undefined, dish: undefined, category: undefined };

const name = (...values: (keyof typeof choiceNames)[]): Choice[] =>
  values.map((value) => ({ value, label: choiceNames[value] }));

const nameRows = (resolver: Resolver, table: string, keys: readonly string[], prefix: string): Choice[] =>
  keys.map((key) => ({
    value: prefix + key,
    label: verbatim(table === 'stations' ? nameStation(resolver, key) : nameOfRow(resolver, table, key)),
  }));

type Patch = (value: Json | undefined, modifier: Row, hasOwnStation: boolean) => JsonObject;

/** `patch` gives all the cells that a value changes, and `say` the value that a modifier's cells come to. */
function linkToModifier(way: Way, column: string, patch?: Patch, say?: (modifier: Row) => Json): Link {
  return {
    locate(project, row) {
      const modifier = way.find(project, row);
      return modifier && { table: 'modifiers', key: modifier.key, column };
    },
    read:
      say &&
      ((resolver, row) => {
        const modifier = way.find(resolver.project, row);
        return modifier ? { value: say(modifier), source: 'value' } : BLANK_CELL;
      }),
    write(project, row, value) {
      const [edited, key] = way.ensure(project, row);
      const cells = patch?.(value, findRow(edited, 'modifiers', key) as Row, way.hasOwnStation(row));
      return patchRows(edited, 'modifiers', [[key, cells ?? { [column]: value }]]);
    },
  };
}

/** Taps and the offline cap are no one generator's, and a share of income starts from nothing, so it is added. */
const patchStat: Patch = (stat, { stat: was, value }, hasOwnStation) => {
  const isWide = GAME_WIDE_STATS.includes(stat);
  return {
    stat,
    ...(isWide && NO_TARGET),
    ...(!isWide && GAME_WIDE_STATS.includes(was) && hasOwnStation && { target: 'ownStation' }),
    ...(stat === 'tapShare' && value === 2 && { operation: 'add', value: 0.01 }),
    ...(was === 'tapShare' && stat !== was && value === 0.01 && { operation: undefined, value: 2 }),
  };
};

const sayTarget = (modifier: Row): Json => {
  const { target = 'all' } = modifier;
  return target === 'dish' || target === 'category' ? `${target}.${modifier[target]}` : target;
};

const patchTarget: Patch = (said) => {
  const [, kind, key] = /^(dish|category)\.(.+)$/.exec(String(said)) ?? [];
  return kind
    ? { ...NO_TARGET, target: kind, [kind]: key }
    : { ...NO_TARGET, target: said === 'all' ? undefined : said };
};

/** A synergy whose value did not read `count` would be none. */
const patchCounted: Patch = (perStation, { value }) => {
  const counts = isFormula(value) && /\bcount\b/.test(value.formula);
  if (perStation !== undefined) return counts ? { perStation } : { perStation, value: formula(SYNERGY) };
  return isFormula(value) && value.formula === SYNERGY ? { perStation, value: 2 } : { perStation };
};

function listEffectColumns(resolver: Resolver, template: string, way: Way): SheetColumn[] {
  const generators = resolver.keys('stations', template);
  const menu = generators.map((key) => String(resolver.cell('stations', key, 'dish')?.value));
  const targets = [
    ...name('ownStation', 'all'),
    ...nameRows(resolver, 'dishes', menu, 'dish.'),
    ...nameRows(resolver, 'categories', resolver.keys('categories'), 'category.'),
  ];
  const stats = name('price', 'speed', 'cost', 'tapCoins', 'tapShare', 'offlineCap');
  return [
    headColumn('stat', { type: 'enum', choices: stats }, linkToModifier(way, 'stat', patchStat)),
    headColumn('operation', { type: 'enum', choices: name('multiply', 'add') }, linkToModifier(way, 'operation')),
    headColumn('value', modifiers.columns.value, linkToModifier(way, 'value')),
    headColumn('appliesTo', { type: 'enum', choices: targets }, linkToModifier(way, 'target', patchTarget, sayTarget)),
    headColumn(
      'perStation',
      { type: 'enum', choices: nameRows(resolver, 'stations', generators, '') },
      linkToModifier(way, 'perStation', patchCounted),
    ),
  ];
}

const sayWhose = ({ condition, station }: Row): Json =>
  condition === 'everyStationLevel' ? 'every' : station ? `station.${station}` : 'each';

const patchWhose: Patch = (said, { condition, target, stat }) => {
  if (said === 'every')
    return { condition: 'everyStationLevel', station: undefined, target: target === 'ownStation' ? undefined : target };
  const becomesOwn = condition === 'everyStationLevel' && target === undefined && !GAME_WIDE_STATS.includes(stat);
  return {
    condition: 'stationLevel',
    station: said === 'each' || said === undefined ? undefined : String(said).replace(/^station\./, ''),
    target: becomesOwn ? 'ownStation' : target,
  };
};

/** For rows of `modifiers`. */
export function listMilestoneColumns(resolver: Resolver, template: string): SheetColumn[] {
  const choices = [
    ...name('each', 'every'),
    ...nameRows(resolver, 'stations', resolver.keys('stations', template), 'station.'),
  ];
  return [
    headColumn('level', modifiers.columns.level),
    headColumn('whose', { type: 'enum', choices }, linkToModifier(MILESTONE, 'station', patchWhose, sayWhose)),
    ...listEffectColumns(resolver, template, MILESTONE),
  ];
}

/** For rows of `upgrades`, after their name. */
export function listUpgradeColumns(resolver: Resolver, template: string): SheetColumn[] {
  return [
    {
      ...upgrades.columns.cost,
      name: 'cost',
      link: { locate: (_, { key }) => ({ table: 'upgrades', key, column: 'cost' }) },
    },
    headColumn('requiresLevel', clickerUpgrades.columns.requiresLevel),
    ...listEffectColumns(resolver, template, UPGRADE),
    headColumn('requiresUpgrade', clickerUpgrades.columns.requiresUpgrade),
    headColumn('maxLevel', upgrades.columns.maxLevel),
  ];
}
