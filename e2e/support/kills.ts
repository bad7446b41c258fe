import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { verifyPack } from '#core/tools/pack/verify-pack.ts';
import { realDisk } from '../../electron/host/disk.ts';
import { readPackFolder } from '../../electron/host/pack-folder.ts';
import type { Workspace } from './workspace.ts';

/** Each is in a file of its own. */
export const NAMED_ROWS = ['cities.Town', 'templates.Stand', 'dishes.lemonade', 'slots.first'];
const nameAll = (name: string) => NAMED_ROWS.map((row) => `${row}.name=${name}`);

export function addSmallProject(workspace: Workspace): string {
  return workspace.addProject({ files: Object.fromEntries(writeProject(buildProject(LEMONADE_STAND))) });
}

/** Kills a command some time after it first touches `folder`. Tells whether it died with work unfinished. */
async function killWhileWriting(workspace: Workspace, folder: string, delayMs: number, words: string[]) {
  const before = readdirSync(folder);
  const child = workspace.startCli(...words);
  const watcher = watch(folder).once('change', () => setTimeout(() => child.kill('SIGKILL'), delayMs));
  await once(child, 'close');
  watcher.close();
  return readdirSync(folder).some((name) => name.startsWith('.idlewright-writing-') && !before.includes(name));
}

/** `readNames` opens the project after each kill, and gives the names of `NAMED_ROWS`. */
export async function checkKilledSaves(
  workspace: Workspace,
  delaysMs: readonly number[],
  readNames: (project: string) => Promise<unknown[]>,
): Promise<void> {
  const project = addSmallProject(workspace);
  await workspace.runCli('set', project, ...nameAll('start'));
  let name: unknown = 'start';
  let interrupted = 0;
  for (const [round, delayMs] of delaysMs.entries()) {
    if (await killWhileWriting(workspace, project, delayMs, ['set', project, ...nameAll(`v${round}`)])) interrupted++;
    const names = [...new Set(await readNames(project))];
    expect([[name], [`v${round}`]]).toContainEqual(names);
    [name] = names;
  }
  expect(interrupted).toBeGreaterThan(0);
}

export async function checkKilledExports(workspace: Workspace, delaysMs: readonly number[]): Promise<void> {
  const project = addSmallProject(workspace);
  const pack = join(workspace.folder, 'pack');
  const exportAs = (name: string) => [
    'export',
    project,
    '--out',
    pack,
    ...nameAll(name).flatMap((word) => ['--set', word]),
  ];
  await workspace.runCli(...exportAs('start'));
  let interrupted = 0;
  for (const [round, delayMs] of delaysMs.entries()) {
    if (await killWhileWriting(workspace, pack, delayMs, exportAs(`v${round}`))) interrupted++;
    const contents = await readPackFolder(realDisk, pack);
    expect(contents && verifyPack(contents)).toMatchObject({ failures: [], converted: [] });
  }
  expect(interrupted).toBeGreaterThan(0);

  const { json } = await workspace.runCli(...exportAs('end'), '--json');
  const left = readdirSync(pack, { recursive: true, encoding: 'utf8' }).filter(
    (path) => !['tables', 'economy', 'vectors', 'manifest.json', '.gitattributes'].includes(path),
  );
  expect(left.sort()).toEqual(json.files.map(({ path }: { path: string }) => path).sort());
}
