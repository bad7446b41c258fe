import { join } from 'node:path';
import { compareWithRelease } from '../support/command-bench.ts';
import type { Build } from '../support/releases.ts';

const tourOf = ({ root }: Build) => join(root, 'content', 'world-tour');
const LUCK = ['--policy', 'casual', '--runs', '20', '--set', 'settings.vipPaySeconds=8'];

compareWithRelease('World tour, simulate 20 seeds of casual', (build) => ['simulate', tourOf(build), ...LUCK], {
  timesAsFast: 3,
});
compareWithRelease('World tour, validate', (build) => ['validate', tourOf(build)], { timesAsFast: 1.5 });
compareWithRelease('World tour, simulate one cold campaign', (build) => ['simulate', tourOf(build)], {
  timesAsFast: 1,
});
