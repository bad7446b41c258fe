import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync, strToU8 } from 'fflate';
import { writeProject } from '#core/engine/files/files.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { keepObservation } from '#core/game/observed/observation.ts';
import { printCsv, readGuessed, simulatePopulation } from '#core/game/observed/testing/population.ts';
import { simulateCampaign } from '#core/game/simulation/campaign.ts';
import { findWorstWait } from '#core/game/simulation/slot-run.ts';
import { readSample } from '#core/testing/projects.ts';

const SAMPLE = 'live-kitchen';
const LOG = 'logs/simulated-players.csv.gz';
const WRITTEN = ['idlewright.json', 'tables/observations.json', 'tables/observedSlots.json'];

/** They come less often than the sample's policies do, so that there is a player to fit. */
const HABITS = { visitsPerDay: 3, visitSeconds: 480, spanSeconds: 12 * 3600, attended: true, tapsPerSecond: 2 };
const PLAYERS = { free: 280, watcher: 90, payer: 30 };

const project = readSample(SAMPLE);

// The planted wall is the longest wait of the campaign's middle third, which three in ten will not sit through.
const { slots } = simulateCampaign(new Resolver(project), { policy: 'free' });
const wall = { id: findWorstWait(slots.slice(slots.length / 3, (slots.length * 2) / 3)).id, leaving: 0.3 };

const rows = Object.entries(PLAYERS).flatMap(([policy, players], at) =>
  simulatePopulation(project, { policy, players, habits: HABITS, spread: 0.6, wall, logDays: 45, seed: at + 1 }).map(
    (row) => ({ ...row, cohort: policy }),
  ),
);
const log = gzipSync(strToU8(printCsv(rows.sort((a, b) => a.time - b.time))), { mtime: 0 });
const reading = { ...(await readGuessed(project, log)), file: LOG };
const files = writeProject(keepObservation(project, 'simulated', reading, 'Simulated launch'));
for (const [path, content] of [[LOG, log], ...WRITTEN.map((name) => [name, files.get(name)])]) {
  const file = join('content', SAMPLE, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
console.log(`${reading.players} simulated players in ${reading.rows} rows, with a wall in slot ${wall.id}.`);
