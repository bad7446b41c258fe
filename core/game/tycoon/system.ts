import { text } from '#core/base/text/text.ts';
import { defineFunction } from '#core/engine/formula/function.ts';
import { formula } from '#core/engine/project/project.ts';
import { checkCombosCanBeMet } from '../dishes/combos.ts';
import { checkDishes, checkModifiers, checkPolicies, checkTemplates } from '../economy/checks.ts';
import { combos, items, modifiers } from '../economy/modifier-tables.ts';
import { policies, policyItems, visits } from '../economy/policy-tables.ts';
import { attentionSettings, costSettings, pacingSettings, trafficSettings } from '../economy/settings.ts';
import { categories, dishes, stations, upgrades } from '../economy/tables.ts';
import { checkLayouts } from '../layout/checks.ts';
import { layoutSystemTables } from '../layout/system-tables.ts';
import { checkOverrides, checkProgression } from '../progression/checks.ts';
import { cities, gates, mechanics, overrides, progressionSettings, slots, templates } from '../progression/tables.ts';
import { restaurantPack } from '../shipping/restaurant-pack.ts';
import { restaurantSaves } from '../shipping/restaurant-saves.ts';
import { checkPlay } from '../simulation/checks.ts';
import type { GameSystem } from '../system/game-system.ts';
import { targets } from '../targets/tables.ts';
import { checkTargets } from '../targets/targets.ts';
import { checkKnobs } from '../tuning/knobs.ts';
import { knobs } from '../tuning/tables.ts';

const slotId = defineFunction({
  name: 'slotId',
  parameters: ['cityIndex', 'position'],
  description: text('The ID of the slot at a position in a city.', '某城市中某位置的关卡 ID。'),
  spelledOut: 'settings.idOffset + cityIndex * settings.idStride + position',
  call: (args) => args.setting('idOffset') + args.number(0) * args.setting('idStride') + args.number(1),
});

const casualVisit = (key: string, hour: number) => ({
  key,
  policy: 'casual',
  startSeconds: hour * 3600,
  durationSeconds: 600,
});

export const tycoonSystem: GameSystem = {
  key: 'tycoon',
  label: text('Restaurants', '餐厅经营'),
  description: text(
    'Cities, slots, templates, floor plans, dishes and their economy.',
    '城市、关卡、模板、平面布局、菜品及其经济系统。',
  ),
  reservesNames: true,
  tables: [
    ...[progressionSettings, costSettings, trafficSettings, attentionSettings, pacingSettings],
    ...[cities, slots, overrides, gates, templates, stations, mechanics],
    ...[dishes, categories, upgrades, modifiers, combos, items, policies, visits, policyItems, targets, knobs],
    ...layoutSystemTables,
  ],
  functions: [slotId],
  checks: [
    checkProgression,
    checkOverrides,
    checkLayouts,
    checkKnobs,
    checkDishes,
    checkModifiers,
    checkCombosCanBeMet,
    checkPolicies,
    checkTemplates,
    checkPlay,
    checkTargets,
  ],
  pack: restaurantPack,
  saves: restaurantSaves,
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
