import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { findRow } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { parseFolder } from '#core/tools/host/disk-project.ts';
import { verifyPack } from '#core/tools/pack/verify-pack.ts';
import { realDisk } from '../../electron/host/disk.ts';
import { readPackFolder } from '../../electron/host/pack-folder.ts';
import { readProjectFolder } from '../../electron/host/project-folder.ts';
import { Workspace } from '../support/workspace.ts';

const KILLS = 100;
const NAMED_ROWS = ['cities.Town', 'templates.Stand', 'dishes.lemonade', 'slots.first'];
const nameAll = (name) => NAMED_ROWS.map((row) => `${row}.name=${name}`);

function setUp() {
  const workspace = new Workspace();
  onTestFinished(() => workspace.dispose());
  const project = workspace.addProject({ files: Object.fromEntries(writeProject(buildProject(LEMONADE_STAND))) });
  return { workspace, project };
}

/**
 * Kills a command at a different moment of its writing each round: from when it first touches `folder`, up to 25 ms
 * later. Tells whether it died with work unfinished.
 */
async function killWhileWriting(workspace, folder, round, words) {
  const child = spawn(process.execPath, [workspace.cli, ...words], { env: workspace.env, stdio: 'ignore' });
  const watcher = watch(folder).once('change', () => setTimeout(() => child.kill('SIGKILL'), round % 26));
  await once(child, 'close');
  watcher.close();
  return readdirSync(folder).some((name) => name.includes(`-${child.pid}-`));
}

test(`a save killed at ${KILLS} points always opens as the old project or the new one`, async () => {
  const { workspace, project } = setUp();
  await workspace.runCli('set', project, ...nameAll('start'));
  let [name, interrupted] = ['start', 0];
  for (let round = 0; round < KILLS; round++) {
    if (await killWhileWriting(workspace, project, round, ['set', project, ...nameAll(`v${round}`)])) interrupted++;
    const { stored } = parseFolder(await readProjectFolder(realDisk, project));
    const names = [...new Set(NAMED_ROWS.map((row) => findRow(stored.project, ...row.split('.')).name))];
    expect([[name], [`v${round}`]]).toContainEqual(names);
    [name] = names;
  }
  expect(interrupted).toBeGreaterThan(0);
});

test(`an export killed at ${KILLS} points always leaves a whole pack`, async () => {
  const { workspace, project } = setUp();
  const pack = join(workspace.folder, 'pack');
  const exportAs = (name) => ['export', project, '--out', pack, ...nameAll(name).flatMap((word) => ['--set', word])];
  await workspace.runCli(...exportAs('start'));
  let interrupted = 0;
  for (let round = 0; round < KILLS; round++) {
    if (await killWhileWriting(workspace, pack, round, exportAs(`v${round}`))) interrupted++;
    expect(verifyPack(await readPackFolder(realDisk, pack))).toMatchObject({ failures: [], converted: [] });
  }
  expect(interrupted).toBeGreaterThan(0);

  const { json } = await workspace.runCli(...exportAs('end'), '--json');
  const left = readdirSync(pack, { recursive: true }).filter(
    (path) => !['tables', 'economy', 'vectors', 'manifest.json', '.gitattributes'].includes(path),
  );
  expect(left.sort()).toEqual(json.files.map(({ path }) => path).sort());
});
