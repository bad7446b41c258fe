import { expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { fitPacing } from '../tuning/fit-pacing.ts';
import { buildStall, DAILY_GEMS, ROOT_RESET, ROUTE } from '../wallet-system/testing/stall.ts';
import { reportCampaign } from './campaign-report.ts';
import { listPacingChanges } from './changes.ts';

const pacingOf = (project) => ({
  reports: [reportCampaign(new Resolver(project), 'player')],
  targets: [],
  wallSeconds: Infinity,
});
const tell = (before, table, key, cells) => {
  const now = patchRows(before, table, [[key, cells]]);
  return listPacingChanges(new Resolver(now), pacingOf(now), pacingOf(before)).map(({ text }) => text.en);
};
const PAID = buildStall({ ...ROUTE, ...DAILY_GEMS, rewards: [{ key: 'slot', currency: 'gems', amount: 25 }] });

test('a smaller reward is told as time, as gems and as perk levels', () => {
  expect(tell(PAID, 'rewards', 'slot', { amount: 10 })).toEqual(
    expect.arrayContaining([
      'The whole campaign takes 2m 5s longer for player.',
      'player earns 30 Gems in all, not 75.',
      'player ends with Sign at level 1, not 2.',
    ]),
  );
});

test('a later reset is told as lives', () => {
  const before = buildStall(ROOT_RESET, { endlessSeconds: 70_000 }, { resetRatio: 1, resetAtLeast: 10 });
  expect(tell(before, 'policies', 'player', { resetAtLeast: 20 })).toEqual(
    expect.arrayContaining(['The first life of player goes from 2h 47m to 11h 7m.', 'player resets 1 time, not 3.']),
  );
});

test('a city is fitted to its time with the perks that the player brings', () => {
  // Prices are fourfold by then, so 100 s take 400 coins.
  expect(fitPacing(PAID, 'player', new Map([['Port', 100]]))).toMatchObject([{ to: 4, seconds: 100 }]);
});
