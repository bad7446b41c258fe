import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { listRevisions } from '../host/git.ts';
import { createRepository } from '../testing/git.ts';
import { createSandbox, writeFiles } from '../testing/sandbox.ts';

const PRICE = { address: 'dishes.lemonade.price', from: 6, to: 3 };

async function halvePriceInRepository() {
  const sandbox = createSandbox();
  const project = sandbox.addProject(buildProject(LEMONADE_STAND), 'studio/my game');
  const repository = createRepository(sandbox.path('studio'));
  await sandbox.runCli('set', project, 'dishes.lemonade.price=3');
  return { ...sandbox, ...repository, project };
}

test('two folders are compared by cell and by pacing, as JSON, text or Markdown', async () => {
  const { runCli, addProject } = createSandbox();
  const [before, after] = ['a', 'b'].map((name) => addProject(buildProject(LEMONADE_STAND), name));
  expect(await runCli('diff', before, after, '--json')).toMatchObject({ code: 0, json: { changes: [] } });
  const words = ['diff', before, after, '--set', 'dishes.lemonade.cookSeconds=30'];
  const { code, json } = await runCli(...words, '--json');
  expect([code, json.changes, json.pacing[0].tone]).toEqual([
    0,
    [{ address: 'dishes.lemonade.cookSeconds', from: 2, to: 30 }],
    'slower',
  ]);
  expect((await runCli(...words)).stdout).toMatch(/lemonade .* 2s +30s \(×15\)/);
  expect((await runCli(...words, '--markdown')).stdout).toMatch(
    /\| 2s \| 30s \(×15\) \|\n\n### What it does to pacing\n\n- .*longer/,
  );

  writeFiles(before, [['tables/dishes.json', '{']]);
  const damaged = await runCli(...words, '--json');
  expect(damaged).toMatchObject({
    code: 2,
    json: { error: { file: 'tables/dishes.json', message: expect.stringContaining(before) } },
  });
  expect((await runCli('diff', after)).stderr).toContain('not in a git repository');
});

test('a project deep in a repository is compared with a revision, and a wrong one is named', async () => {
  const { runCli, project, commit, path } = await halvePriceInRepository();
  expect((await runCli('diff', project, '--json')).json.changes).toEqual([PRICE]);
  commit('Halve the price');
  expect((await runCli('diff', project, '--revision', 'main~1', '--json')).json.changes).toEqual([PRICE]);
  expect((await listRevisions(project)).map(({ revision, subject }) => subject || revision)).toEqual([
    'main',
    'Halve the price',
    'Start',
  ]);
  for (const revision of ['nowhere', `--output=${path('written')}`, 'main~1..main', 'main:my game']) {
    const refusal = await runCli('diff', project, `--revision=${revision}`);
    expect(refusal).toMatchObject({ code: 2, stderr: expect.stringContaining('no revision called') });
  }
  expect(existsSync(path('written'))).toBe(false);
});

test('reading a revision runs none of the programs that a repository’s settings name', async () => {
  const { runCli, project, git, tryGit, path } = await halvePriceInRepository();
  const program = path('program.sh');
  writeFileSync(program, `#!/bin/sh\ntouch '${path('ran')}'\nexit 1\n`, { mode: 0o755 });
  writeFiles(project, [['.gitattributes', '* filter=own diff=own\n']]);
  const named = [
    'core.fsmonitor',
    'core.pager',
    'filter.own.smudge',
    'filter.own.clean',
    'diff.own.textconv',
    'diff.external',
    'gpg.program',
    'remote.origin.uploadpack',
  ];
  const settings = {
    'log.showSignature': 'true',
    'remote.origin.url': path('studio'),
    'remote.origin.promisor': 'true',
    'protocol.file.allow': 'always',
  };
  for (const [name, value] of [...named.map((each) => [each, program]), ...Object.entries(settings)])
    git('config', name, value);

  expect((await runCli('diff', project, '--json')).json.changes).toEqual([PRICE]);
  await listRevisions(project);
  expect((await runCli('diff', project, '--revision', ':my game/settings.json')).code).toBe(2);
  // A partial clone would fetch an object that it lacks.
  const blob = git('rev-parse', 'HEAD:my game/tables/dishes.json');
  rmSync(path('studio', '.git', 'objects', blob.slice(0, 2), blob.slice(2)));
  expect((await runCli('diff', project)).code).toBe(2);
  expect(existsSync(path('ran'))).toBe(false);

  tryGit('status');
  expect(existsSync(path('ran')), 'plain git does run it').toBe(true);
});

test('merge writes OURS with its own line ends, ends with 1 on a conflict, and leaves it alone on 2', async () => {
  const { runCli, path } = createSandbox();
  const table = (price, tier) =>
    `{\r\n  "rows": [\r\n    { "key": "tea", "price": ${price}, "tier": ${tier} }\r\n  ]\r\n}\r\n`;
  const merge = async (theirs) => {
    writeFiles(path(), [
      ['O', table(1, 1)],
      ['A', table(2, 1)],
      ['B', theirs],
    ]);
    const result = await runCli('merge', path('O'), path('A'), path('B'), '--json');
    return { ...result, text: readFileSync(path('A'), 'utf8') };
  };
  expect(await merge(table(1, 5))).toMatchObject({ code: 0, text: table(2, 5) });
  expect(await merge(table(3, 1))).toMatchObject({ code: 1, json: { conflicts: [{ ours: 2, theirs: 3 }] } });
  expect(await merge('<<<<<<< HEAD\n')).toMatchObject({
    code: 2,
    json: { error: { file: path('B') } },
    text: table(2, 1),
  });
});

test('setting git up keeps the attributes that were there, and can be done again', async () => {
  const { runCli, project, git } = await halvePriceInRepository();
  writeFiles(project, [['.gitattributes', '*.png binary']]);
  for (const _ of [1, 2]) expect(await runCli('setup-git', project)).toMatchObject({ code: 0 });
  expect(readFileSync(join(project, '.gitattributes'), 'utf8')).toMatch(
    /^\*\.png binary\n(\S+ merge=idlewright\n){4}$/,
  );
  expect(git('check-attr', 'merge', 'my game/tables/dishes.json')).toContain('merge: idlewright');
});
