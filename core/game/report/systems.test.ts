import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildStalls, DAY, listStalls } from '../events/testing/fair.ts';
import { buildStall, DAILY_GEMS, ROOT_RESET } from '../wallet-system/testing/stall.ts';
import { buildReport } from './report.ts';
import { readRows } from './testing/reading.ts';

const readRow = (project, title, player) =>
  readRows(buildReport(new Resolver(project), { language: 'en' }), title).find(([name]) => name === player);

test('a currency is told by what came in and went out, and by its largest source and sink', () => {
  // 10 gems on each of 7 days, and two levels of a perk at 25.
  const project = buildStall(DAILY_GEMS, { endlessSeconds: 6.5 * DAY });
  expect(readRow(project, 'Currencies', 'player')).toEqual([
    'player',
    '70',
    '10',
    '50',
    '20',
    'daily (100%)',
    'Sign (100%)',
  ]);
});

test('prestige is told by its lives', () => {
  // The first 100 coins, at 1 a second, are worth 1 gem.
  const project = buildStall(ROOT_RESET, { endlessSeconds: 150 }, { resetRatio: 1, resetAtLeast: 1 });
  expect(readRow(project, 'Prestige', 'player')).toEqual(['player', '1', '1m 40s', '1m 40s', '1', '1']);
});

test('an event is told by the rungs that each player reaches', () => {
  // A stall of the fair takes 2 hours, so in 5 a player who stays finishes two of its three.
  const project = buildStalls({
    events: [{ key: 'fair', idOffset: 1000, firstDay: 1, durationSeconds: 5 * 3600 }],
    cities: [
      { key: 'Town', mult: 1, costMult: DAY },
      { key: 'Fair', event: 'fair', mult: 1, costMult: 3600 },
    ],
    slots: [...listStalls('Town', 1), ...listStalls('Fair', 3)],
    rungs: [1, 2, 3].map((slots) => ({ key: `rung${slots}`, event: 'fair', slots })),
  });
  expect(readRow(project, 'Events', 'Idle')).toEqual(['Idle', '1', '2 of 3', '2 of 3', '0 of 1', '–']);
});
