import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createRepository } from '../../testing/git.ts';
import { createSandbox, snapshot } from '../../testing/sandbox.ts';

async function shipFirst() {
  const sandbox = createSandbox();
  const { runCli, path } = sandbox;
  const project = sandbox.addProject(buildProject(LEMONADE_STAND));
  const runExport = (out, ...words) => runCli('export', project, '--json', '--out', path(out), ...words);
  const ship = (pack, ...words) => runCli('ship', project, path(pack), '--json', ...words);
  const first = (await runExport('first.zip')).json.release;
  expect(await ship('first.zip')).toMatchObject({ code: 0, json: { release: first } });
  return { ...sandbox, project, runExport, ship, first, record: join(project, 'shipped.json') };
}

const offset = (to) => ['--set', `settings.idOffset=${to}`];

test('every export is checked against what shipped, and a trial leaves no trace', async () => {
  const { runExport, ship, project, path, first } = await shipFirst();
  const before = snapshot(project);
  expect(await runExport('pack', ...offset(10))).toMatchObject({ code: 1, json: { risks: [{ from: 1, to: 11 }] } });
  await runExport('pack', ...offset(10), '--accept');
  expect((await runExport('pack', ...offset(20), '--accept')).json.warnings).toBeUndefined();
  await runExport('direct', ...offset(20), '--accept', '--against', path('first.zip'));
  expect([snapshot(path('pack')), snapshot(project)]).toEqual([snapshot(path('direct')), before]);

  expect((await ship('pack')).json.earlierReleases).toEqual([first]);
  expect((await runExport('pack', ...offset(30))).json.risks).toMatchObject([{ from: 21, to: 31 }]);
});

test('a pack that would refuse shipped saves is warned of, and recorded only if that is accepted', async () => {
  const { runExport, ship, path, first } = await shipFirst();
  const second = (await runExport('pack', ...offset(10), '--accept')).json.release;
  await ship('pack');
  const { json } = await runExport('other', '--against', path('first.zip'));
  expect(json.warnings).toEqual([expect.stringContaining(`refuses saves from ${second.slice(0, 12)}`)]);
  expect(await ship('other')).toMatchObject({ code: 1, json: { strandedReleases: [second] } });
  expect(await ship('other', '--accept')).toMatchObject({ code: 0, json: { release: first } });
  expect((await ship('nowhere')).code).toBe(2);
});

test('a stored exportAgainst is used until there is a record, and warned of if it is the export folder', async () => {
  const { runCli, addProject } = createSandbox();
  const project = addProject(buildProject(LEMONADE_STAND));
  await runCli('set', project, 'project.exportFolder=pack');
  await runCli('export', project);
  await runCli('set', project, 'project.exportAgainst=pack');
  expect((await runCli('export', project, ...offset(10))).code).toBe(1);
  expect((await runCli('export', project)).stdout).toContain('every trial counts as shipped');
  expect((await runCli('ship', project)).code).toBe(0);
  expect((await runCli('export', project)).stdout).toContain('exportAgainst is not used');
});

test('saving and diff leave the record alone, and two branches that ship conflict in it', async () => {
  const { runCli, runExport, ship, project, record } = await shipFirst();
  const { git, tryGit, commit } = createRepository(project);
  const shipOn = async (branch, to) => {
    git('switch', '--create', branch, 'main');
    await runExport(branch, ...offset(to), '--accept');
    await ship(branch);
    expect((await runCli('diff', project, '--json', '--no-pacing')).json.changes).toEqual([]);
    commit('Ship');
  };
  await shipOn('hotfix', 10);
  await shipOn('update', 20);
  expect(tryGit('merge', 'hotfix').status).toBe(1);
  const conflicted = readFileSync(record, 'utf8');
  expect((await runCli('set', project, 'dishes.lemonade.price=7')).code).toBe(0);
  expect(readFileSync(record, 'utf8')).toBe(conflicted);
  expect(await runExport('pack')).toMatchObject({ code: 2, json: { error: { file: 'shipped.json' } } });
  expect((await ship('update')).code).toBe(2);

  git('checkout', '--ours', 'shipped.json');
  expect((await runExport('pack', ...offset(20))).code).toBe(0);
  writeFileSync(record, conflicted);
  expect((await ship('update', '--accept')).code).toBe(0);
});
