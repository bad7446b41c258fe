import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { choices, column, defineSettings } from '#core/engine/schema/columns.ts';
import { type ColumnSpecs, defineTable, type TableSpec } from '#core/engine/schema/descriptor.ts';
import { isSystemOn } from '#core/engine/systems/schema.ts';
import { templates } from '../progression/tables.ts';
import { modifiers } from './modifier-tables.ts';
import { stations, upgrades } from './tables.ts';

// What the `clicker` system adds to the restaurants' tables. Each descriptor here has only the added columns.

/** Ask this before reading them: without the system, a column of the same name is the designer's own. */
export function isClicker(resolver: Pick<Resolver, 'schema'>): boolean {
  return isSystemOn(resolver, 'clicker');
}

function addTo<const C extends ColumnSpecs>({ name, label, description }: TableSpec, columns: C) {
  return defineTable({ name, label, description, columns });
}

export const tapSettings = defineSettings(['Taps', '点击'], {
  tapCoins: column(
    'number',
    ['Coins a tap', '每次点击金币'],
    ['What each tap earns, whatever the player owns.', '每次点击获得的金币，与玩家拥有什么无关。'],
    { default: 0, min: 0, unit: 'amount' },
  ),
  tapShare: column(
    'number',
    ['Income a tap', '每次点击收入占比'],
    ['Each tap also earns this share of one second’s income.', '每次点击还会获得每秒收入的此比例。'],
    { default: 0, min: 0, unit: 'percent' },
  ),
});

export const clickerTemplates = addTo(templates, {
  startsClosed: column(
    'boolean',
    ['Starts closed', '从零开始'],
    [
      'No station is open at the start. The first is bought like the rest, with start coins or taps.',
      '开始时没有任何工位开放。第一个工位也要用初始金币或点击所得购买。',
    ],
  ),
});

export const clickerStations = addTo(stations, {
  manual: column(
    'boolean',
    ['Manual', '需手动'],
    [
      'It earns only while the player attends, until a manager comes: a modifier that brings Automated to 1.',
      '只在玩家手动操作时产出，直到有了经理，即把“自动化”提高到 1 的加成。',
    ],
  ),
});

export const clickerUpgrades = addTo(upgrades, {
  requiresLevel: column(
    'integer',
    ['Requires level', '所需等级'],
    ['It is not on offer until its station has this level.', '其工位达到此等级后才可购买。'],
    { min: 1, max: 10_000 },
  ),
  requiresUpgrade: column(
    'reference',
    ['Requires upgrade', '前置升级项'],
    ['It is not on offer until that upgrade is bought.', '购买该升级项后才可购买。'],
    { target: 'upgrades' },
  ),
});

export const clickerModifiers = addTo(modifiers, {
  perStation: column(
    'reference',
    ['Counts station', '按工位计数'],
    [
      'Makes a synergy: count in Value is this station’s level, as in 1 + 0.01 * count.',
      '用于协同加成：“数值”中的 count 即该工位的等级，例如 1 + 0.01 * count。',
    ],
    { target: 'stations' },
  ),
});

export const CLICKER_STATS = choices({
  tapCoins: ['Coins a tap', '每次点击金币'],
  tapShare: ['Income a tap', '每次点击收入占比'],
  automated: ['Automated', '自动化'],
});
