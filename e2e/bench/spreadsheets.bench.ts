import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { medianMs, report, withWorkspace } from '../support/bench.ts';
import { compareWithRelease } from '../support/command-bench.ts';
import type { Build } from '../support/releases.ts';

const ROWS = 200_000;

await withWorkspace(async (workspace) => {
  const project = workspace.addProject('world-tour');
  const time = async (what: string, ...words: string[]) => {
    const runOnce = async () => {
      const { code, stderr } = await workspace.runCli(...words);
      if (code !== 0) throw new Error(stderr);
    };
    report(`Spreadsheets, whole process: ${what}`, await medianMs(runOnce, { runs: 1, warmUps: 0 }), 'ms');
  };
  await time('export the world tour', 'sheets', project, '--out', 'tour.xlsx');
  await time('import the world tour', 'import', project, 'tour.xlsx');

  const lines = Array.from({ length: ROWS }, (_, at) => `item${at},Item ${at},${at / 8},${at % 50},g${at % 100}`);
  workspace.write(join(workspace.folder, 'loot.csv'), `key,name,price,stock,group\n${lines.join('\n')}`);
  let projects = 0;
  const importIntoNewProject = ({ cli }: Build) => {
    const fresh = join(workspace.folder, `new${++projects}`);
    execFileSync(process.execPath, [cli, 'new', fresh]);
    return ['import', fresh, join(workspace.folder, 'loot.csv')];
  };
  const { release, today } = compareWithRelease('import 200,000 rows of 5 columns', importIntoNewProject, {
    timesAsFast: 3,
    runs: 3,
  });
  report('Peak memory in the release', release.peakMegabytes, 'MB');
  report('The same, today', today.peakMegabytes, 'MB', { atMost: Math.round(release.peakMegabytes) });
  await time('import them into the world tour', 'import', project, 'loot.csv');
  await time('export them as xlsx', 'sheets', project, '--table', 'loot', '--out', 'loot.xlsx');
  await time('import that workbook', 'import', project, 'loot.xlsx');
});
