import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/workspace.ts';

test('actionlint finds nothing wrong with the workflow', () => {
  const actionlint = join(ROOT, '.tools', 'actionlint', 'bin', 'actionlint');
  const { error, status, stdout } = spawnSync(actionlint, ['.github/workflows/ci.yml'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(error, '`.ci/install` fetches actionlint').toBeUndefined();
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
