import { medianMs, report, withWorkspace } from '../support/bench.ts';

await withWorkspace(async (workspace) => {
  const project = workspace.addProject('world-tour');
  const time = async (what: string, wordsOf: (run: number) => string[]) => {
    const runOnce = async (run: number) => {
      const { code, stderr } = await workspace.runCli(...wordsOf(run));
      if (code !== 0) throw new Error(stderr);
    };
    report(`World tour, whole process: ${what}`, await medianMs(runOnce, { runs: 3, warmUps: 1 }), 'ms');
  };
  await time('open and work out one formula', () => ['eval', project, 'cityMult(22)']);
  await time('validate', () => ['validate', project]);
  await time('export to a new folder', (run) => ['export', project, '--out', `pack-${run}`]);
  await time('verify', () => ['verify', 'pack-0']);
});
