import { join } from 'node:path';
import { medianMs, report, withWorkspace } from '../support/bench.ts';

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

  const lines = Array.from({ length: ROWS }, (_, at) => `item${at},Item ${at},${at / 8},${at % 50}`);
  workspace.write(join(workspace.folder, 'loot.csv'), `key,name,price,stock\n${lines.join('\n')}`);
  await time('import 200,000 rows of CSV', 'import', project, 'loot.csv');
  await time('export them as xlsx', 'sheets', project, '--table', 'loot', '--out', 'loot.xlsx');
  await time('import that workbook', 'import', project, 'loot.xlsx');
});
