import { expect, test } from 'vitest';
import { playScenario } from '#core/game/market/play-scenario.ts';
import { simulateCampaign } from '#core/game/simulation/campaign.ts';
import { buildProject, LEMONADE_STAND, readSample } from '#core/testing/projects.ts';
import { insertRows } from '../edits/rows.ts';
import { rowsOf } from '../project/project.ts';
import { Resolver } from './resolver.ts';
import { leaveOutUnfinished, viewFinished } from './unfinished.ts';

const stand = buildProject(LEMONADE_STAND);
const template = rowsOf(stand, 'templates')[0].key;
const policy = rowsOf(stand, 'policies')[0].key;
const add = (project, table, row) => insertRows(project, table, [{ key: 'fresh', ...row }], 0);
const play = (resolver) => simulateCampaign(resolver, { policy }).seconds;

test.each([
  ['modifiers', {}, 'value'],
  ['modifiers', { value: 2, condition: 'stationLevel' }, 'level'],
  ['upgrades', { template }, 'cost'],
  ['stations', { template }, 'dish'],
  ['slots', { city: 'Town' }, 'template'],
  ['visits', { policy }, 'startSeconds'],
])('play goes on without a row of %s that has only %j, and names the cell that it lacks', (table, row, column) => {
  const project = add(stand, table, row);
  expect(() => play(new Resolver(project))).toThrow();
  expect(play(viewFinished(new Resolver(project)))).toBe(play(new Resolver(stand)));
  expect(leaveOutUnfinished(project).leftOut).toMatchObject([{ place: { address: `${table}.fresh.${column}` } }]);
});

test.each(['world-tour', 'night-market', 'river-trade', 'lantern-works'])('%s has nothing to leave out', (name) => {
  const project = readSample(name);
  expect(leaveOutUnfinished(project).project).toBe(project);
});

test('a wrong value is not left out', () => {
  expect(() => play(viewFinished(new Resolver(add(stand, 'modifiers', { value: 'abc' }))))).toThrow(
    /modifiers.fresh.value/,
  );
});

test('a scenario goes on without a blank market, and without the cart that goes there', () => {
  const river = readSample('river-trade');
  const scenario = rowsOf(river, 'scenarios')[0].key;
  const project = add(add(river, 'markets', {}), 'carts', { ...rowsOf(river, 'carts')[0], key: 'new', far: 'fresh' });
  expect(playScenario(viewFinished(new Resolver(project)), scenario)).toEqual(
    playScenario(new Resolver(river), scenario),
  );
});
