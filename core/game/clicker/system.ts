import { text } from '#core/base/text/text.ts';
import {
  CLICKER_STATS,
  clickerModifiers,
  clickerStations,
  clickerTemplates,
  clickerUpgrades,
  tapSettings,
} from '../economy/clicker-tables.ts';
import { checkWorth } from '../generators/worth.ts';
import type { GameSystem } from '../system/game-system.ts';
import { checkGrowth, checkManagers, checkPlayers, checkRequirements } from './checks.ts';

export const clickerSystem: GameSystem = {
  key: 'clicker',
  label: text('Clicker', '点击放置'),
  description: text(
    'Taps, managers, synergies, and upgrades that must be unlocked.',
    '点击收益、经理、协同加成，以及需要解锁的升级项。',
  ),
  needs: ['tycoon'],
  tables: [tapSettings],
  additions: [
    ...[clickerTemplates, clickerStations, clickerUpgrades, clickerModifiers].map(({ name, columns }) => ({
      table: name,
      columns,
    })),
    { table: 'modifiers', choices: { stat: CLICKER_STATS }, inputs: { value: ['count'] } },
  ],
  checks: [checkRequirements, checkGrowth, checkManagers, checkPlayers, checkWorth],
};
