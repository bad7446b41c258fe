import { targets } from '../balance/tables.ts';
import { combos, items, modifiers } from '../economy/modifier-tables.ts';
import { policies, policyItems, visits } from '../economy/policy-tables.ts';
import { attentionSettings, costSettings, pacingSettings, trafficSettings } from '../economy/settings.ts';
import { categories, dishes, stations, upgrades } from '../economy/tables.ts';
import { defineFunction } from '../formula/function.ts';
import { layoutSystemTables } from '../layout/system-tables.ts';
import { formula } from '../project/project.ts';
import type { System } from '../schema/system.ts';
import { text } from '../text/text.ts';
import { knobs } from '../tuning/tables.ts';
import { cities, gates, mechanics, overrides, progressionSettings, slots, templates } from './tables.ts';

const slotId = defineFunction({
  name: 'slotId',
  parameters: ['cityIndex', 'position'],
  description: text('The ID of the slot at a position in a city.', '某城市中某位置的关卡 ID。'),
  call: (args) => args.setting('idOffset') + args.number(0) * args.setting('idStride') + args.number(1),
});

const casualVisit = (key: string, hour: number) => ({
  key,
  policy: 'casual',
  startSeconds: hour * 3600,
  durationSeconds: 600,
});

export const tycoonSystem: System = {
  key: 'tycoon',
  label: text('Restaurants', '餐厅经营'),
  description: text(
    'Cities, slots, templates, floor plans, dishes and their economy.',
    '城市、关卡、模板、平面布局、菜品及其经济系统。',
  ),
  tables: [
    ...[progressionSettings, costSettings, trafficSettings, attentionSettings, pacingSettings],
    ...[cities, slots, overrides, gates, templates, stations, mechanics],
    ...[dishes, categories, upgrades, modifiers, combos, items, policies, visits, policyItems, targets, knobs],
    ...layoutSystemTables,
  ],
  functions: [slotId],
  starterRows: {
    curves: [{ key: 'cityMult', name: 'City multiplier' }],
    curveSegments: [
      { key: 'cityMultEarly', curve: 'cityMult', from: 0, to: 21, value: formula('0.1 * x + 1') },
      { key: 'cityMultLate', curve: 'cityMult', from: 21, value: formula('x - 18') },
    ],
    policies: [
      { key: 'active', name: 'Active', attended: true, tapsPerSecond: 2 },
      { key: 'idle', name: 'Idle' },
      { key: 'casual', name: 'Casual', attended: true, tapsPerSecond: 2 },
    ],
    visits: [
      casualVisit('morning', 8),
      casualVisit('lunch', 12.5),
      casualVisit('evening', 18),
      casualVisit('night', 22),
    ],
  },
};
