import { describe, expect, it } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { reportGenerators } from '#core/game/generators/worth.ts';
import { simulateCampaign } from '#core/game/simulation/campaign.ts';
import { listLives, readLedger } from '#core/game/simulation/ledger.ts';
import { listProblems, readSample, readSampleFiles } from '#core/testing/projects.ts';

const DAY = 86_400;
const project = readSample('lantern-works');
const resolver = new Resolver(project);

describe('Lantern Works', () => {
  it('has no problems, misses no target, and is stored as it would be saved', () => {
    expect(listProblems(project)).toEqual([]);
    expect(writeProject(project)).toEqual(readSampleFiles('lantern-works'));
  });

  it('brings a casual player ten generators over three weeks, each of which carries the income for a while', () => {
    const reports = reportGenerators(resolver, 'works', 'casual').generators;
    const firsts = reports.map(({ firstSeconds }) => firstSeconds);
    expect([reports.length, firsts]).toEqual([10, firsts.toSorted((a, b) => a - b)]);
    expect(firsts[9] / DAY).toBeGreaterThan(16);
    for (const { key, peakShare } of reports) expect(peakShare, key).toBeGreaterThan(0.5);
  });

  it('gives them no life of over five days, and every perk and boost within the month', () => {
    const { slots } = simulateCampaign(resolver, { policy: 'casual' });
    expect(Math.max(...listLives(slots).map(({ seconds }) => seconds)) / DAY).toBeLessThan(5);
    const had = new Set(readLedger(slots).map(({ key }) => key));
    expect([...resolver.keys('perks'), ...resolver.keys('items')].filter((key) => !had.has(key))).toEqual([]);
  });
});
