import { insertRows } from '#core/engine/edits/rows.ts';
import { writeProject } from '#core/engine/files/files.ts';
import { formula, type Project } from '#core/engine/project/project.ts';
import { addColumn, addTable } from '#core/engine/references/schema-edits.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import '#core/catalog/systems.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { medianMs, report, withWorkspace } from '../support/bench.ts';
import { compareWithRelease } from '../support/command-bench.ts';

const [FEW_ROWS, MANY_ROWS] = [2000, 20_000];
/** The release is quadratic, and would take minutes on the long table. */
const RELEASE_ROWS = 2000;
const ROWS_PER_GROUP = 20;

const FORMULAS = [
  'sumIf(t.grp, grp, t.v)',
  'countIf(t.v, ">" & v)',
  'sumIfs(t.v, t.grp, grp, t.n, "<=" & n)',
  'sumIf(t.position, "<=" & position, t.v)',
  'maxIfs(t.v, t.v, "<" & v)',
  'lookup(v + 0.01, t.v, t.n)',
  'rank(v, t.v)',
  'sumProduct(t.v, t.n) / count(t.v)',
];

function buildTable(rows: number, sources: readonly string[]): Project {
  let project = addColumn(addTable(buildProject(LEMONADE_STAND), 't'), 't', 'grp', { type: 'text' });
  for (const name of ['v', 'n']) project = addColumn(project, 't', name, { type: 'number' });
  for (const [at, source] of sources.entries())
    project = addColumn(project, 't', `f${at}`, { type: 'number', value: formula(source) });
  const makeRow = (_: unknown, at: number) => ({
    key: `r${at}`,
    grp: `g${at % (rows / ROWS_PER_GROUP)}`,
    v: ((at * 7919) % rows) / 10,
    n: at % 37,
  });
  return insertRows(project, 't', Array.from({ length: rows }, makeRow));
}

function timeColumn(rows: number, source: string): Promise<number> {
  const project = buildTable(rows, [source]);
  const workOut = () => {
    const resolver = new Resolver(project);
    for (let index = 0; index < rows; index++) {
      const fault = resolver.cellAt('t', index, 'f0')?.fault;
      if (fault) throw new Error(`${source}: ${fault.text.en}`);
    }
  };
  return medianMs(workOut, { runs: 3, warmUps: 1 });
}

for (const source of FORMULAS) {
  const manyMs = await timeColumn(MANY_ROWS, source);
  report(`${source}, 20,000 rows`, manyMs, 'ms');
  report('Times that of 2,000 rows', manyMs / (await timeColumn(FEW_ROWS, source)), '×', { atMost: 15 });
}

await withWorkspace(async (workspace) => {
  const project = workspace.addProject({ files: Object.fromEntries(writeProject(buildTable(RELEASE_ROWS, FORMULAS))) });
  compareWithRelease('validate with all of these on only 2,000 rows', () => ['validate', project], {
    timesAsFast: 1,
    runs: 1,
  });
});
