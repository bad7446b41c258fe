import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { expectNothingAstray, makeBranches } from '#core/tools/merge/testing/branches.ts';
import { readWholeFolder } from '../../electron/cli/project.ts';
import { realDisk } from '../../electron/host/disk.ts';
import { createRepository } from '../../electron/testing/git.ts';
import { Workspace } from '../support/workspace.ts';

test.each([1, 2, 3, 5, 7, 76])('git and the driver lead no edit of random history %d astray', async (seed) => {
  const workspace = new Workspace();
  onTestFinished(() => workspace.dispose());
  const branches = makeBranches(seed);
  const [base, ours, theirs] = branches.map((version) => writeProject(version));
  const folder = workspace.addProject({ files: Object.fromEntries(base) });
  const { git, tryGit, commit } = createRepository(folder);
  await workspace.runCli('setup-git', folder);
  commit('Merge by row and cell');
  git('branch', 'other');
  for (const [branch, files] of Object.entries({ other: theirs, main: ours })) {
    git('switch', branch);
    for (const [path, text] of files) workspace.write(join(folder, path), text);
    commit(`Work on ${branch}`);
  }
  tryGit('merge', 'other', '--no-edit');
  expectNothingAstray(branches, (await readWholeFolder(realDisk, folder)).stored.project, `seed ${seed}`);
});
