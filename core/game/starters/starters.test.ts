import { expect, test } from 'vitest';
import { readWholeProject, writeProject } from '#core/engine/files/files.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listProblems } from '#core/testing/projects.ts';
import { reportGenerators } from '../generators/worth.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { STARTERS, startGame } from './starters.ts';

const start = (kind, language = 'en') =>
  readWholeProject(writeProject(startGame('Mine', STARTERS[kind], language))).project;

test.each(Object.keys(STARTERS))('a new %s has no problems, in either language', (kind) => {
  expect([...listProblems(start(kind)), ...listProblems(start(kind, 'zh'))]).toEqual([]);
});

test('a new restaurant tycoon is played to its end within a few hours', () => {
  const { slots, seconds } = simulateCampaign(new Resolver(start('restaurant')), { policy: 'active' });
  expect(slots.map(({ isComplete }) => isComplete)).toEqual([true, true, true, true]);
  expect(seconds).toBeLessThan(3 * 3600);
});

test('in a new clicker, a casual player hires every manager on the first day, and every generator has its turn', () => {
  const resolver = new Resolver(start('clicker'));
  expect(Object.values(simulateCampaign(resolver, { policy: 'casual' }).end.upgrades)).toEqual([1, 1, 1, 1, 1, 1]);
  for (const { peakShare } of reportGenerators(resolver, 'farm', 'active').generators)
    expect(peakShare).toBeGreaterThan(0.3);
});
