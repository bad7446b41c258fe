import { describe, expect, it } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { keepAccounts } from '#core/game/wallet-lab/accounts.ts';
import { listProblems, readSample, readSampleFiles } from '#core/testing/projects.ts';

const project = readSample('live-kitchen');
const resolver = new Resolver(project);
const players = ['free', 'watcher', 'payer'].map((policy) => keepAccounts(resolver, policy));

describe('the live kitchen', () => {
  it('has no problems, misses no target, waives none, and is stored as it would be saved', () => {
    expect(listProblems(project)).toEqual([]);
    expect(rowsOf(project, 'notes').filter(({ waives }) => waives)).toEqual([]);
    expect(writeProject(project)).toEqual(readSampleFiles('live-kitchen'));
  });

  it('has five cities, which each player finishes, and sooner for adverts and for dollars', () => {
    expect(readCampaign(resolver).cities).toHaveLength(5);
    expect(players.map(({ isFinished }) => isFinished)).toEqual([true, true, true]);
    const [free, watcher, payer] = players.map(({ seconds }) => seconds);
    expect([free > watcher, watcher > payer]).toEqual([true, true]);
  });

  it('has no source or sink of any currency that nobody reaches', () => {
    const flows = players.flatMap(({ accounts }) => accounts.flatMap(({ sources, sinks }) => [...sources, ...sinks]));
    const reached = new Set(flows.filter(({ total }) => total > 0).map(({ address }) => address));
    const duplicatesOfRareGear = ['perks.damascusKnife', 'perks.goldenWhisk'];
    expect(flows.filter(({ address }) => !reached.has(address) && !duplicatesOfRareGear.includes(address))).toEqual([]);
  });

  it('accounts for every gem, ticket and scrap', () => {
    for (const { start, earned, spent, balance } of players.flatMap(({ accounts }) => accounts))
      expect(start + earned - spent).toBeCloseTo(balance, 9);
  });
});
