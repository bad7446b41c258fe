import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { findStalls } from '#core/game/observed/compare.ts';
import { keepObservation, readObserved } from '#core/game/observed/observation.ts';
import { readGuessed } from '#core/game/observed/testing/population.ts';
import { readSample } from '#core/testing/projects.ts';

// After a change to the sample's slots, run `node scripts/simulate-players.js`.
test('the sample’s observation is that of its simulated log, and shows the one planted wall', async () => {
  const project = readSample('live-kitchen');
  const reading = await readGuessed(project, readFileSync('content/live-kitchen/logs/simulated-players.csv.gz'));
  const again = keepObservation(project, 'simulated', reading);
  expect(rowsOf(again, 'observedSlots')).toEqual(rowsOf(project, 'observedSlots'));
  const resolver = new Resolver(project);
  expect(findStalls(resolver, readObserved(resolver, 'simulated'))).toMatchObject([{ isLeft: true }]);
});
